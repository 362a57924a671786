package dev.tinsel.runner.night;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.site.AcceptedAnswers;
import dev.tinsel.runner.site.Page;
import dev.tinsel.runner.site.Site;
import dev.tinsel.runner.store.Sender;
import dev.tinsel.runner.store.Submissions;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;
import java.util.stream.IntStream;
import javax.inject.Inject;

/** What a night takes from a puzzle's page: how many stars there are, their answers, and the examples. */
public final class PageReader {
    private final Site site;
    private final AcceptedAnswers stars;
    private final Submissions submissions;
    private final GuessedExamples guesses;
    private final Terminal terminal;

    @Inject
    PageReader(Site site, AcceptedAnswers stars, Submissions submissions, GuessedExamples guesses, Terminal terminal) {
        this.site = site;
        this.stars = stars;
        this.submissions = submissions;
        this.guesses = guesses;
        this.terminal = terminal;
    }

    public static int partsOf(Day day) {
        return AcceptedAnswers.partsOf(day);
    }

    public boolean hasNothingNew(Day day) {
        return stars.areAllKnown(day, stars.sender(day));
    }

    /** Returns the stars that the site is on record as giving for the workspace's input. */
    public int starsOnRecord(Day day) {
        Sender sender = stars.sender(day);
        return IntStream.rangeClosed(1, partsOf(day))
                .filter(part -> submissions
                        .accepted(day, part, sender)
                        .filter(accepted -> accepted.sender().namesInput())
                        .isPresent())
                .max()
                .orElse(0);
    }

    /** Fetches the page, keeps what it tells, and returns the account's stars for the day. */
    public int read(Day day) {
        Sender sender = stars.sender(day);
        Page page = site.puzzle(day);
        List<String> accepted = page.acceptedAnswers();
        AcceptedAnswers.Owner owner = stars.learn(day, accepted, sender);
        if (owner == AcceptedAnswers.Owner.ANOTHER_INPUT) {
            terminal.warn("Not recorded: " + AcceptedAnswers.ofAnotherInput(day) + ".");
        }
        for (int part = 1; part <= accepted.size() && owner == AcceptedAnswers.Owner.THIS_INPUT; part++) {
            stars.remember(day, part, sender, accepted.get(part - 1), false);
        }
        guesses.save(day, page.guesses().stream().limit(partsOf(day)).toList());
        return accepted.size();
    }
}
