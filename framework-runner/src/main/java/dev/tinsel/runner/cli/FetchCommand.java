package dev.tinsel.runner.cli;

import dev.tinsel.runner.solve.Fetcher;
import dev.tinsel.runner.workspace.Day;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** {@code tinsel fetch}. */
final class FetchCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.words("YEAR/DAY|NAME", "1..*", "Days, whole years, or the names of puzzles that you have.")
                .flag("--wait", "Count down to a day that is still locked.")
                .flag("--answers", "Also record the answers that the site has accepted.")
                .flag("--replace", "With --answers: overwrite recorded answers that differ.")
                .examples("  tinsel fetch 2022/24", "  tinsel fetch 2019 --answers");
    }

    @Override
    public int run(Invocation call) {
        call.require("--replace", "--answers");
        try (Session session = call.open()) {
            Fetcher fetcher = session.fetcher();
            boolean agreed = true;
            for (Day day : days(call, session)) {
                if (call.has("--wait") && fetcher.isLocked(day)) {
                    fetcher.countDownTo(day);
                }
                byte[] input = fetcher.fetch(day);
                if (call.has("--answers")) {
                    agreed &= fetcher.fetchAnswers(day, input, call.has("--replace"));
                }
            }
            return agreed ? 0 : 1;
        }
    }

    /** In the calendar's order, so that locked days come last. Only a title needs the plugins. */
    private static Set<Day> days(Invocation call, Session session) {
        Set<Day> days = new TreeSet<>();
        List<String> names = new ArrayList<>();
        for (String word : call.words()) {
            if (word.matches("\\d{4}")) {
                days.addAll(session.fetcher().daysOf(Integer.parseInt(word), call.has("--wait")));
            } else {
                Day.parse(word).ifPresentOrElse(days::add, () -> names.add(word));
            }
        }
        if (!names.isEmpty()) {
            session.discovery().discover().select(names, null).plugins().forEach(plugin -> days.add(plugin.day()));
        }
        return days;
    }
}
