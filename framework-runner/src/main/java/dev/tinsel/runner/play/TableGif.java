package dev.tinsel.runner.play;

import dev.tinsel.runner.play.trace.Trace;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws a search whose states have no place as a GIF of its table, which grows a row at a time and scrolls. If a state
 * is the answer, that comes last, whole.
 */
final class TableGif {
    private static final int WIDTH = 720;
    private static final int ROWS = 24;
    private static final int MAX_STATE_COLUMNS = 200;
    private static final double TARGET_SECONDS = 10;
    private static final double MIN_SPEED = 4;
    private static final double PAUSE_SECONDS = 2;

    private final Trace.Search search;
    private final Trace.Outcome outcome;
    private final List<String> stateLines;
    private final int[] columnWidths;
    private final int width;

    TableGif(Trace.Search search, Trace.Outcome outcome) {
        this.search = search;
        this.outcome = outcome;
        Trace.Table table = search.table();
        columnWidths = IntStream.range(0, table.headings().size() - 1)
                .map(column -> Stream.concat(Stream.of(table.headings()), table.rows().stream())
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        String state = outcome.state() == null ? "" : outcome.state().text();
        // A picture of several lines must not be wrapped, so the GIF grows to fit it.
        int longest = state.lines().count() < 2
                ? 0
                : state.lines().mapToInt(String::length).max().orElse(0);
        width = Math.max(WIDTH, Raster.widthFor(Math.min(longest, MAX_STATE_COLUMNS)));
        stateLines = Raster.wrap(state, width);
    }

    GifWriter draw(OptionalDouble chosenSpeed) throws IOException {
        Trace.Table table = search.table();
        int size = table.rows().size();
        double speed = chosenSpeed.orElse(Math.max(MIN_SPEED, size / TARGET_SECONDS));
        GifWriter gif = new GifWriter(Palette.COLOURS);
        gif.addSteps(Math.max(1, size), speed, last -> {
            List<String> rows = table.rows().subList(Math.max(0, last + 1 - lines()), Math.min(size, last + 1)).stream()
                    .map(this::row)
                    .toList();
            return frame(row(table.headings()), rows, rows.size() - 1);
        });
        if (outcome.state() != null) {
            gif.hold(PAUSE_SECONDS);
            gif.add(frame(outcome.state().title(), stateLines, -1));
        }
        return gif;
    }

    /** Returns how many lines each frame has room for, below its heading. */
    private int lines() {
        return Math.max(Math.min(ROWS, search.table().rows().size()), stateLines.size());
    }

    private Raster frame(String heading, List<String> lines, int highlighted) {
        List<String> summary = Raster.wrap(outcome.summary(), width);
        int height = (1 + lines() + summary.size()) * Raster.ROW_HEIGHT + 2 * Raster.MARGIN;
        Raster frame = new Raster(width, height);
        frame.caption(List.of(search.call(), search.table().title()), Palette.BACKGROUND, Palette.TEXT);
        int y = frame.lines(List.of(heading), Raster.CAPTION_HEIGHT, Palette.MUTED);
        for (int i = 0; i < lines.size(); i++) {
            y = frame.lines(List.of(lines.get(i)), y, i == highlighted ? Palette.HIGHLIGHT : Palette.TEXT);
        }
        frame.lines(summary, frame.height - summary.size() * Raster.ROW_HEIGHT - Raster.MARGIN / 2, Palette.TEXT);
        return frame;
    }

    private String row(List<String> cells) {
        StringBuilder row = new StringBuilder();
        for (int column = 0; column < columnWidths.length; column++) {
            String cell = cells.get(column);
            row.append(" ".repeat(columnWidths[column] - cell.length()))
                    .append(cell)
                    .append("  ");
        }
        return row + cells.get(columnWidths.length).strip().replace('\n', '/');
    }
}
