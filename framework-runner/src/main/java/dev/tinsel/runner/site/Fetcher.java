package dev.tinsel.runner.site;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Sleeper;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.terminal.Terminal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Brings inputs, and the answers accepted for them, from the site into the workspace. */
public final class Fetcher {
    private final Site site;
    private final SiteInputs downloads;
    private final WorkspaceInputs own;
    private final KnownAnswers known;
    private final EventCalendar calendar;
    private final Sleeper sleeper;
    private final Terminal terminal;

    @Inject
    Fetcher(
            Site site,
            SiteInputs downloads,
            WorkspaceInputs own,
            KnownAnswers known,
            EventCalendar calendar,
            Sleeper sleeper,
            Terminal terminal) {
        this.site = site;
        this.downloads = downloads;
        this.own = own;
        this.known = known;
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

    public void countDownTo(Day day) {
        site.account();
        terminal.note(day + " unlocks in " + EventCalendar.inWords(calendar.untilUnlock(day))
                + ". Waiting; Ctrl-C gives up.");
        while (isLocked(day)) {
            terminal.progress(day + " unlocks in " + EventCalendar.inWords(calendar.untilUnlock(day)));
            sleeper.sleep(
                    Duration.ofMillis(Math.min(500, calendar.untilUnlock(day).toMillis() + 1)));
        }
        // The site's clock may be a little behind.
        sleeper.sleep(Duration.ofSeconds(1));
    }

    /** Returns the user's input for a day, downloading it only if the workspace has none. */
    public byte[] fetch(Day day) {
        Optional<PuzzleInput> present = own.find(day);
        PuzzleInput input = present.orElseGet(() -> downloads.download(day));
        try {
            byte[] bytes = input.content().get();
            Input.of(bytes);
            terminal.print(day + (present.isPresent() ? " is already in " : " saved as ") + input.name());
            return bytes;
        } catch (InputException | BadInputException e) {
            throw new UserError(input.name() + " is in the way, and is never overwritten. " + e.getMessage()
                    + " Delete the file to fetch it.");
        }
    }

    /** Records the answers that the site has accepted; tells whether they now are the known ones. */
    public boolean fetchAnswers(Day day, byte[] input, boolean replace) {
        known.read();
        List<String> accepted = site.acceptedAnswers(day);
        Map<String, String> answers = new HashMap<>();
        for (int part = 1; part <= accepted.size(); part++) {
            answers.put(KnownAnswers.key(day, part, KnownAnswers.hash(input)), accepted.get(part - 1));
        }
        if (answers.isEmpty()) {
            terminal.print(day + " has no accepted answer on the site.");
            return true;
        }
        KnownAnswers.Change change = known.record(answers, replace);
        terminal.print(day + ": " + change.describe(known.name(), "--answers --replace"));
        return change.kept() == 0;
    }
}
