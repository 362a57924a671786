package dev.tinsel.runner.site;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.Sleeper;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** Brings inputs, and the answers accepted for them, from the site into the workspace. */
public final class Fetcher {
    private final Site site;
    private final Pages pages;
    private final SiteInputs downloads;
    private final WorkspaceInputs own;
    private final AnswerGate gate;
    private final AcceptedAnswers accepted;
    private final EventCalendar calendar;
    private final Sleeper sleeper;
    private final Terminal terminal;

    @Inject
    Fetcher(
            Site site,
            Pages pages,
            SiteInputs downloads,
            WorkspaceInputs own,
            AnswerGate gate,
            AcceptedAnswers accepted,
            EventCalendar calendar,
            Sleeper sleeper,
            Terminal terminal) {
        this.site = site;
        this.pages = pages;
        this.downloads = downloads;
        this.own = own;
        this.gate = gate;
        this.accepted = accepted;
        this.calendar = calendar;
        this.sleeper = sleeper;
        this.terminal = terminal;
    }

    /** Returns the days of a year that are open; if none is, or the user will wait, also the next one. */
    public List<Day> daysOf(int year, boolean wait) {
        List<Day> days = EventCalendar.daysOf(year);
        int open = (int)
                days.stream().filter(day -> calendar.untilUnlock(day).isZero()).count();
        if (open > 0 && open < days.size() && !wait) {
            terminal.note(days.get(open) + " unlocks in " + EventCalendar.inWords(calendar.untilUnlock(days.get(open)))
                    + ".");
        }
        return days.subList(0, Math.min(days.size(), wait || open == 0 ? open + 1 : open));
    }

    public boolean isLocked(Day day) {
        return !calendar.untilUnlock(day).isZero();
    }

    /** Checks, without a request, that one could be made. */
    public void prepare() {
        site.prepare();
    }

    /** A terminal shows the time as it runs down; a log gets it once. */
    public void countDownTo(Day day) {
        if (!terminal.isLive()) {
            terminal.note(day + " unlocks in " + EventCalendar.inWords(calendar.untilUnlock(day))
                    + ". Waiting; Ctrl-C gives up.");
        }
        while (isLocked(day)) {
            terminal.progress(day + " unlocks in " + EventCalendar.inWords(calendar.untilUnlock(day)));
            sleeper.sleep(
                    Duration.ofMillis(Math.min(500, calendar.untilUnlock(day).toMillis() + 1)));
        }
        // The site's clock may be a little behind.
        sleeper.sleep(Duration.ofSeconds(1));
        terminal.progress("");
    }

    /** Downloads the input of a day, unless the workspace has one; tells whether it did. */
    public boolean fetch(Day day) {
        Optional<PuzzleInput> present = own.find(day);
        PuzzleInput input = present.orElseGet(() -> downloads.download(day));
        try {
            Input.of(input.content().get());
            terminal.print(day + (present.isPresent() ? " is already in " : " saved as ") + input.name());
            return present.isEmpty();
        } catch (InputException | BadInputException e) {
            throw new UserError(input.name() + " is in the way, and is never overwritten. " + e.getMessage()
                    + " Delete the file to fetch it.");
        }
    }

    /** Tells whether there is nothing left to learn from a day's page, and says so. */
    public boolean skipAnswers(Day day) {
        boolean all = accepted.areAllKnown(day, accepted.readInput(day));
        if (all) {
            terminal.print(day + ": every answer is known already; --force asks the site all the same.");
        }
        return all;
    }

    /**
     * Records the answers that the site has accepted; tells whether they now are the known ones.
     *
     * @param downloaded whether the input has just come from the site, and so is surely the token's
     */
    public boolean fetchAnswers(Day day, boolean downloaded, boolean replace) {
        // A damaged file stops the command before the request.
        gate.knownAnswers();
        InputSnapshot input = accepted.readInput(day);
        List<String> answers = pages.fetch(day).acceptedAnswers();
        if (answers.isEmpty()) {
            terminal.print(day + " has no accepted answer on the site.");
            return true;
        }
        if (!downloaded && !replace && accepted.ownerOf(day, answers, input) == AcceptedAnswers.Owner.ANOTHER_INPUT) {
            terminal.print(accepted.notRecorded(day, input));
            return false;
        }
        KnownAnswers.Change change = new KnownAnswers.Change(0, 0, 0);
        for (int part = 1; part <= answers.size(); part++) {
            Optional<KnownAnswers.Change> recorded =
                    gate.recordAccepted(day, part, answers.get(part - 1), input, replace);
            if (recorded.isEmpty()) {
                terminal.print(accepted.notRecorded(day, input));
                return false;
            }
            if (recorded.get().kept() == 0) {
                accepted.recordVerdict(day, part, input, answers.get(part - 1));
            }
            change = change.plus(recorded.get());
        }
        terminal.print(day + ": " + change.describe("--answers --replace"));
        return change.kept() == 0;
    }
}
