package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.site.Fetcher;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.inject.Inject;

/** {@code tinsel fetch}. */
final class FetchCommand implements Command {
    private static final Option<Boolean> WAIT = Option.flag("--wait", "Count down to a day that is still locked.");
    private static final Option<Boolean> ANSWERS =
            Option.flag("--answers", "Also record the answers that the site has accepted.");

    private static final Option<Boolean> FORCE =
            Option.flag("--force", "With --answers: ask even for days whose answers are all known.");

    private final Fetcher fetcher;
    private final DayArguments dates;

    @Inject
    FetchCommand(Fetcher fetcher, DayArguments dates) {
        this.fetcher = fetcher;
        this.dates = dates;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words(
                        "YEAR/DAY|NAME",
                        "1..*",
                        "Days, whole years, or the names of puzzles that you have. A number alone is a day of your latest year.")
                .options(
                        WAIT,
                        ANSWERS,
                        FORCE,
                        Options.REPLACE.meaning("With --answers: overwrite recorded answers that differ."))
                .examples("  tinsel fetch 2022/24", "  tinsel fetch 2019 --answers");
    }

    @Override
    public int run(Arguments arguments) {
        arguments.require(Options.REPLACE, ANSWERS);
        arguments.require(FORCE, ANSWERS);
        boolean insisting = arguments.get(FORCE) || arguments.get(Options.REPLACE);
        boolean agreed = true;
        for (Day day : days(arguments)) {
            if (arguments.get(WAIT) && fetcher.isLocked(day)) {
                fetcher.prepare();
                fetcher.countDownTo(day);
            }
            boolean downloaded = fetcher.fetch(day);
            if (arguments.get(ANSWERS) && (insisting || !fetcher.skipAnswers(day))) {
                agreed &= fetcher.fetchAnswers(day, downloaded, arguments.get(Options.REPLACE));
            }
        }
        return agreed ? 0 : 1;
    }

    /** In the calendar's order, so that locked days come last. Only a name that is no date needs the plugins. */
    private Set<Day> days(Arguments arguments) {
        Set<Day> days = new TreeSet<>();
        List<String> names = new ArrayList<>();
        for (String word : DayArguments.joined(arguments.words())) {
            if (word.matches("\\d{4}")) {
                days.addAll(fetcher.daysOf(Integer.parseInt(word), arguments.get(WAIT)));
            } else {
                dates.dayOf(word).ifPresentOrElse(days::add, () -> names.add(word));
            }
        }
        if (!names.isEmpty()) {
            days.addAll(dates.daysOf(names));
        }
        return days;
    }
}
