package dev.tinsel.runner.night;

import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.site.AcceptedAnswers;
import dev.tinsel.runner.site.Fetcher;
import dev.tinsel.runner.site.Page;
import dev.tinsel.runner.site.Pages;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.inject.Inject;

/** Brings what a night needs from the site: the input, the account's stars, and the examples. The night goes on without them. */
final class Downloads {
    private final Fetcher fetcher;
    private final Pages pages;
    private final AcceptedAnswers accepted;
    private final GuessedExamples guesses;
    private final InputFolder inputFolder;
    private final Terminal terminal;

    @Inject
    Downloads(
            Fetcher fetcher,
            Pages pages,
            AcceptedAnswers accepted,
            GuessedExamples guesses,
            InputFolder inputFolder,
            Terminal terminal) {
        this.fetcher = fetcher;
        this.pages = pages;
        this.accepted = accepted;
        this.guesses = guesses;
        this.inputFolder = inputFolder;
        this.terminal = terminal;
    }

    /** Counts down, downloads, and returns the stars so far. What is missing for that is said first, while there is time to mend it. */
    int atStart(Day day) {
        inputFolder.keepOutOfGit(day);
        if (inputFolder.lacks(day) || !fetcher.isLocked(day)) {
            boolean ready = canReachSite(day);
            if (fetcher.isLocked(day)) {
                fetcher.countDownTo(day);
                ready = ready || canReachSite(day);
            }
            if (ready) {
                return Math.max(download(day, false), starsOnRecord(day));
            }
        }
        return starsOnRecord(day);
    }

    /** Tries again at the user's wish, and returns the stars that the page shows. */
    int again(Day day) {
        return canReachSite(day) ? download(day, true) : 0;
    }

    /** Reads the page, which has part 2 now, and returns the stars that it shows. */
    int afterStar(Day day) {
        return download(day, false);
    }

    int starsOnRecord(Day day) {
        return orWarn(day, () -> accepted.starsOnRecord(day, accepted.readInput(day)))
                .orElse(0);
    }

    private boolean canReachSite(Day day) {
        return orWarn(day, () -> {
                    fetcher.prepare();
                    return true;
                })
                .isPresent();
    }

    /** @param insisting whether to pass over the cache, and to learn from the page even if all answers are known */
    private int download(Day day, boolean insisting) {
        return orWarn(day, () -> {
                    if (inputFolder.lacks(day)) {
                        fetcher.fetch(day);
                    }
                    terminal.progress("Reading the page of " + day);
                    Page page = insisting ? pages.fetch(day) : pages.get(day);
                    InputSnapshot input = accepted.readInput(day);
                    return insisting || !accepted.areAllKnown(day, input) ? learnFrom(page, day, input) : 0;
                })
                .orElse(0);
    }

    private int learnFrom(Page page, Day day, InputSnapshot input) {
        List<String> answers = page.acceptedAnswers();
        accepted.learnAndRemember(day, answers, input);
        guesses.save(
                day,
                ExampleGuess.on(page).stream().limit(EventCalendar.partsOf(day)).toList());
        return answers.size();
    }

    /** Turns an error into a warning, with what to do instead. */
    private <T> Optional<T> orWarn(Day day, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (UserError e) {
            terminal.warn(e.text());
            if (inputFolder.lacks(day)) {
                inputFolder.prepare(day);
                terminal.note("Save your input as " + inputFolder.pathOf(day) + ".");
            }
            return Optional.empty();
        } finally {
            terminal.progress("");
        }
    }
}
