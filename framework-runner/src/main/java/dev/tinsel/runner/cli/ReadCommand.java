package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.site.Pages;
import dev.tinsel.runner.site.PartText;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;

/** {@code tinsel read}. */
final class ReadCommand implements Command {
    private final Pages pages;
    private final DayArguments dates;
    private final EventCalendar calendar;
    private final Terminal terminal;

    @Inject
    ReadCommand(Pages pages, DayArguments dates, EventCalendar calendar, Terminal terminal) {
        this.pages = pages;
        this.dates = dates;
        this.calendar = calendar;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("YEAR/DAY|NAME", "1..*", "The day, or the name of a puzzle that you have.")
                .examples("  tinsel read 2022/24", "  tinsel read today | less");
    }

    @Override
    public int run(Arguments arguments) {
        Day day = named(DayArguments.joined(arguments.words()));
        calendar.requireOpen(day);
        for (PartText part : pages.text(day, EventCalendar.partsOf(day))) {
            if (terminal.columns() > 0) {
                part.lines(terminal.columns()).forEach(line -> terminal.print(line.pieces()));
            } else {
                part.markdown().forEach(terminal::print);
            }
        }
        return 0;
    }

    private Day named(List<String> names) {
        Set<Day> days = dates.daysOf(names);
        if (days.size() != 1) {
            throw new UserError("read takes one day, such as 2022/24, not \"" + String.join(" ", names) + "\".");
        }
        return days.iterator().next();
    }
}
