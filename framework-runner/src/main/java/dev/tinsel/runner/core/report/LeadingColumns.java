package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The columns that say what a row is about.
 *
 * @param showsSource whether some day has several solutions to tell apart
 */
public record LeadingColumns(boolean showsSource) {
    public static LeadingColumns of(Report report) {
        Map<Day, String> sources = new HashMap<>();
        boolean several = false;
        for (Attempt attempt : report.attempts()) {
            String other = sources.put(attempt.plugin().day(), attempt.plugin().source());
            several |= other != null && !other.equals(attempt.plugin().source());
        }
        return new LeadingColumns(several);
    }

    public List<String> headings() {
        return new ArrayList<>(showsSource ? List.of("Puzzle", "Source", "Input") : List.of("Puzzle", "Input"));
    }

    public List<Styled> cells(Attempt attempt) {
        List<Styled> cells =
                new ArrayList<>(List.of(Style.PLAIN.of(attempt.plugin().label())));
        if (showsSource) {
            cells.add(Style.PLAIN.of(attempt.plugin().source()));
        }
        cells.add(Cells.input(attempt));
        return cells;
    }
}
