package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.run.KnownExamples;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.CacheFolder;
import dev.tinsel.runner.support.workspace.Environment;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/**
 * The puzzles' pages. Each that is fetched is kept in the user's cache, by site and account, since it shows that account's
 * answers, and the site asks that its text stay out of repositories.
 */
public final class Pages {
    private final Site site;
    private final String base;
    private final CacheFolder cache;
    private final KnownExamples examples;
    private final Terminal terminal;

    @Inject
    Pages(Site site, Environment environment, KnownExamples examples, Terminal terminal) {
        this.site = site;
        this.base = Connection.baseOf(environment);
        this.cache = new CacheFolder(environment.cache().resolve("pages"));
        this.examples = examples;
        this.terminal = terminal;
    }

    public String addressOf(Day day) {
        return base + Site.pathOf(day);
    }

    /** Asks the site, whatever is cached. Only such a page is sure to show every accepted answer. */
    public Page fetch(Day day) {
        Page page = site.puzzle(day);
        try {
            if (!page.articles().isEmpty()) {
                cache.write(nameOf(day), page.source().getBytes(UTF_8));
            }
        } catch (IOException askedForAgainNextTime) {
            // A cache is no reason to fail.
        }
        return withExamplesNoted(day, page);
    }

    /** Returns the cached page if it has all the day's parts, and else asks the site. */
    public Page get(Day day) {
        return cached(day)
                .filter(page -> page.articles().size() >= EventCalendar.partsOf(day))
                .orElseGet(() -> fetch(day));
    }

    /** Returns the page as it was last fetched, without a request. */
    public Optional<Page> cached(Day day) {
        try {
            return cache.read(nameOf(day)).map(bytes -> withExamplesNoted(day, new Page(new String(bytes, UTF_8))));
        } catch (UserError noAccount) {
            return Optional.empty();
        }
    }

    /**
     * Returns the text of each part that is open. If the site fails, the cached ones will do.
     *
     * @param partsWanted how many the cached page must have to save the request
     */
    public List<PartText> text(Day day, int partsWanted) {
        Optional<Page> page = cached(day);
        if (page.isEmpty() || page.get().articles().size() < partsWanted) {
            try {
                page = Optional.of(fetch(day));
            } catch (UserError e) {
                if (page.isEmpty()) {
                    throw e;
                }
                terminal.warn("This is the page as it was last fetched. " + e.text());
            }
        }
        if (page.get().articles().isEmpty()) {
            throw new UserError("The page of " + day + " holds no puzzle that Tinsel can find. See " + addressOf(day));
        }
        return page.get().articles().stream()
                .map(article -> new PartText(article, addressOf(day)))
                .toList();
    }

    /** No example of the page is to be taken for the input. */
    private Page withExamplesNoted(Day day, Page page) {
        examples.notePage(day, page.codeBlocks());
        return page;
    }

    private String nameOf(Day day) {
        return Digest.of(base + " " + site.account().id()) + day.fill("-{year}-{dd}");
    }
}
