package dev.tinsel.runner.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Keeps the block of {@code bench --readme} up to date: for each year a chart, and a table with a row for each day. */
public final class Readme {
    private final Workspace workspace;
    private final SourceLinks links;

    @Inject
    Readme(Workspace workspace, SourceLinks links) {
        this.workspace = workspace;
        this.links = links;
    }

    /** Throws now what would keep it from being updated after a long benchmark. */
    public void check() {
        ReadmeFile.read(workspace);
    }

    /**
     * Rewrites the rows of the days that had an input of the user's, and says what was done.
     *
     * @param isGone tells whether a day has no solution any more, so that its row is dropped
     */
    public String update(Benchmarks benchmarks, Predicate<Day> isGone) {
        SortedMap<Day, ReadmeRow> timed = rowsOf(benchmarks);
        if (timed.isEmpty()) {
            return "The README is unchanged: no day had an input of yours.";
        }
        ReadmeFile file = ReadmeFile.read(workspace);
        SortedMap<Day, ReadmeRow> rows = new TreeMap<>();
        file.block().forEach(line -> ReadmeRow.parse(line).ifPresent(row -> rows.put(row.day(), row)));
        rows.keySet().removeIf(isGone);
        rows.putAll(timed);
        try {
            file.write(blockWithCharts(rows.values()));
        } catch (IOException e) {
            throw UserError.cannot("write", "the README or its charts", e);
        }
        return "Updated " + timed.size() + (timed.size() == 1 ? " day" : " days") + " in "
                + file.path().getFileName() + ".";
    }

    /** Writes each year's chart, and returns the lines of the block, the latest year first. */
    private List<String> blockWithCharts(Collection<ReadmeRow> rows) throws IOException {
        TreeMap<Integer, List<ReadmeRow>> years = rows.stream()
                .collect(Collectors.groupingBy(row -> row.day().year(), TreeMap::new, Collectors.toList()));
        List<String> block = new ArrayList<>();
        for (Map.Entry<Integer, List<ReadmeRow>> year : years.descendingMap().entrySet()) {
            String chart = "tinsel-charts/" + year.getKey() + ".svg";
            SafeFiles.replace(
                    workspace.resolve(chart),
                    YearChart.svg(year.getKey(), year.getValue()).getBytes(UTF_8));
            block.addAll(List.of(
                    "",
                    "### " + year.getKey(),
                    "",
                    "![Where the time of " + year.getKey() + " goes](" + chart + ")",
                    ""));
            block.addAll(ReadmeRow.headingLines());
            year.getValue().forEach(row -> block.add(row.line()));
        }
        block.addAll(List.of("", Cells.STARS_LEGEND + " Times are warm medians, and a total includes parsing.", ""));
        return block;
    }

    /** A day that has no solution with times shows what went wrong. */
    private SortedMap<Day, ReadmeRow> rowsOf(Benchmarks benchmarks) {
        SortedMap<Day, ReadmeRow> rows = new TreeMap<>();
        for (Attempt attempt : benchmarks.report().attempts()) {
            if (attempt.kind() == Attempt.Kind.OWN && attempt.worst().status() != Status.NO_INPUT) {
                rows.put(attempt.plugin().day(), row(attempt, "", "", ""));
            }
        }
        DayTime.byDay(benchmarks.withTimes(), benchmarks::totalNanos).forEach((day, time) -> {
            Attempt worst = Collections.max(
                    time.attempts(),
                    Comparator.comparingInt(attempt -> attempt.worst().exitStatus()));
            rows.put(
                    day,
                    row(
                            worst,
                            partTime(benchmarks, time, 1),
                            partTime(benchmarks, time, 2),
                            Cells.total(time.nanos(), time.timedOut())));
        });
        return rows;
    }

    private static String partTime(Benchmarks benchmarks, DayTime time, int part) {
        if (time.timedOut() || time.attempts().get(0).part(part).orElseThrow().isUnwritten()) {
            return "";
        }
        return Units.time(DayTime.average(time.attempts(), attempt -> {
            Timing timing = Objects.requireNonNull(benchmarks.timings().get(attempt));
            return (part == 1 ? timing.part1() : timing.part2()).median();
        }));
    }

    private ReadmeRow row(Attempt attempt, String part1, String part2, String total) {
        return ReadmeRow.of(
                List.of(attempt.plugin().label(), YearTable.standing(attempt).text(), part1, part2, total),
                links.of(attempt.plugin()));
    }
}
