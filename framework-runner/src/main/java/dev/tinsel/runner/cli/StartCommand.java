package dev.tinsel.runner.cli;

import dev.tinsel.runner.adopt.project.Project;
import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.night.Night;
import dev.tinsel.runner.scaffold.PlainDay;
import dev.tinsel.runner.site.Login;
import dev.tinsel.runner.site.Pages;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.inject.Inject;

/** {@code tinsel start}. */
final class StartCommand implements Command {
    /** This close to the next puzzle, nobody means the one of the night before. */
    private static final Duration EVE = Duration.ofHours(1);

    private final DayArguments dates;
    private final EventCalendar calendar;
    private final Supplier<Round> rounds;
    private final PlainDay plainDay;
    private final Project project;
    private final Login login;
    private final Pages pages;
    private final Night.Factory nights;
    private final Terminal terminal;

    @Inject
    StartCommand(
            DayArguments dates,
            EventCalendar calendar,
            Supplier<Round> rounds,
            PlainDay plainDay,
            Project project,
            Login login,
            Pages pages,
            Night.Factory nights,
            Terminal terminal) {
        this.dates = dates;
        this.calendar = calendar;
        this.rounds = rounds;
        this.plainDay = plainDay;
        this.project = project;
        this.login = login;
        this.pages = pages;
        this.nights = nights;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("YEAR/DAY", "0..*", "The day; without one, today's or the next to unlock.")
                .options(Options.SOURCE)
                .examples("  tinsel start", "  tinsel start 2021/15", "", Night.KEYS);
    }

    @Override
    public int run(Arguments arguments) {
        Day day = arguments.words().isEmpty() ? tonight() : named(DayArguments.joined(arguments.words()));
        // Refuses a day that will never come, before anything is written.
        calendar.untilUnlock(day);
        terminal.print(day + ": " + pages.addressOf(day));
        login.offer();
        return CtrlC.interrupts(() -> {
            if (plainDay.existing(day).isEmpty() && !hasSolution(day)) {
                project.requireMatchesFor(day);
                terminal.print("Wrote " + String.join(" and ", plainDay.write(day)) + ".");
            }
            Selection selection = new Selection(
                    List.of(day.toString()), arguments.get(Options.SOURCE).orElse(null));
            nights.of(day).watch(selection, !arguments.get(Options.VERBOSE));
            return 0;
        });
    }

    private Day tonight() {
        Day next = calendar.next();
        return calendar.untilUnlock(next).compareTo(EVE) <= 0
                ? next
                : calendar.today().orElse(next);
    }

    private Day named(List<String> names) {
        Optional<Day> date = names.size() == 1 ? dates.dayOf(names.get(0)) : Optional.empty();
        if (date.isPresent()) {
            return date.get();
        }
        // With no day of the user's to take a year from, a bare number would mean one of the bundled puzzles.
        boolean titled = names.stream().noneMatch(name -> name.matches("(?i)(d|day)?[ _-]?[\\d/]+"));
        Set<Day> days = titled ? dates.daysOf(names) : Set.of();
        if (days.size() != 1) {
            throw new UserError(
                    "start takes one day, such as " + tonight() + ", not \"" + String.join(" ", names) + "\".");
        }
        return days.iterator().next();
    }

    private boolean hasSolution(Day day) {
        try (Round round = rounds.get()) {
            return round.hasOwn(day);
        }
    }
}
