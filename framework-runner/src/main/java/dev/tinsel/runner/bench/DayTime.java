package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.report.AttemptTable;
import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.support.base.Day;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * The time that a day counts with: that of its fastest solution, averaged over the user's own inputs.
 *
 * @param attempts those of that solution
 */
record DayTime(List<Attempt> attempts, long nanos) {
    /** Returns the time of each day that some attempts have an own input for. */
    static SortedMap<Day, DayTime> byDay(List<Attempt> attempts, ToLongFunction<Attempt> nanos) {
        Map<Plugin, List<Attempt>> bySolution = attempts.stream()
                .filter(attempt -> attempt.kind() == Attempt.Kind.OWN)
                .collect(Collectors.groupingBy(Attempt::plugin, LinkedHashMap::new, Collectors.toList()));
        SortedMap<Day, DayTime> days = new TreeMap<>();
        bySolution.forEach((plugin, own) -> days.merge(
                plugin.day(),
                new DayTime(own, average(own, nanos)),
                (one, other) -> other.nanos < one.nanos ? other : one));
        return days;
    }

    /** Adds a row with each year's sum to a table. */
    static void addYearTotals(AttemptTable table, List<Attempt> timed, ToLongFunction<Attempt> nanos) {
        SortedMap<Day, DayTime> days = byDay(timed, nanos);
        timed.stream()
                .map(attempt -> attempt.plugin().day().year())
                .distinct()
                .sorted()
                .forEach(year -> {
                    Collection<DayTime> ofYear =
                            days.subMap(new Day(year, 0), new Day(year + 1, 0)).values();
                    long total = ofYear.stream().mapToLong(DayTime::nanos).sum();
                    table.addTotal(
                            "Total " + year,
                            ofYear.isEmpty()
                                    ? "-"
                                    : Cells.total(total, ofYear.stream().anyMatch(DayTime::timedOut)));
                });
    }

    static long average(List<Attempt> attempts, ToLongFunction<Attempt> nanos) {
        return Math.round(attempts.stream().collect(Collectors.averagingLong(nanos)));
    }

    boolean timedOut() {
        return attempts.stream().anyMatch(Attempt::timedOut);
    }
}
