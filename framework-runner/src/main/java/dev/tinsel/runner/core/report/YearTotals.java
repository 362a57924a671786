package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/** Each year's time: the sum of each day's fastest solution, averaged over its inputs. Samples do not count. */
public final class YearTotals {
    private final Map<Integer, Map<Day, Map<String, LongSummaryStatistics>>> years = new TreeMap<>();

    public void add(Attempt attempt, long nanos) {
        Day day = attempt.plugin().day();
        Map<Day, Map<String, LongSummaryStatistics>> days = years.computeIfAbsent(day.year(), year -> new HashMap<>());
        if (attempt.kind() == Attempt.Kind.OWN) {
            days.computeIfAbsent(day, key -> new HashMap<>())
                    .computeIfAbsent(attempt.plugin().source(), source -> new LongSummaryStatistics())
                    .accept(nanos);
        }
    }

    public void addRows(Table table, int column) {
        years.forEach((year, days) -> {
            double nanos = days.values().stream()
                    .mapToDouble(solutions -> solutions.values().stream()
                            .mapToDouble(LongSummaryStatistics::getAverage)
                            .min()
                            .orElseThrow())
                    .sum();
            List<Styled> row = Cells.totalRow("Total " + year, column);
            row.add(Style.STRONG.of(days.isEmpty() ? "-" : Units.time(Math.round(nanos))));
            table.add(row);
        });
    }
}
