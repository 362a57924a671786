package dev.tinsel.runner.play;

import dev.tinsel.runner.play.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Draws a {@link SearchAnimation} as a GIF, as the page shows it. The newest states of each step are white. */
final class SearchGif {
    private static final int FIRST_SHADE = Palette.COLOURS.size();
    private static final int TARGET_SIDE = 720;
    private static final int MAX_CELL_SIZE = 28;
    private static final int LEGEND_HEIGHT = 22;
    private static final int LEGEND_SHADE_WIDTH = 3;

    private final Trace.Search search;
    private final SearchAnimation animation;
    private final List<String> summary;
    private final int summaryTop;

    private final CellGrid cells;

    /** The map with the visits so far, each cell in the colour of its first. */
    private final Raster reached;

    private final BitSet visited = new BitSet();
    private int visitsPainted;

    SearchGif(Trace.Search search, Trace.Outcome outcome, SearchAnimation animation) {
        this.search = search;
        this.animation = animation;
        int cellSize =
                Math.max(1, Math.min(MAX_CELL_SIZE, TARGET_SIDE / Math.max(animation.width(), animation.height())));
        cells = new CellGrid(animation.width(), cellSize);
        int width = animation.width() * cellSize;
        summary = new ArrayList<>(Raster.wrap(outcome.summary(), width));
        if (outcome.state() != null) {
            summary.add(outcome.state().title() + ":");
            summary.addAll(Raster.wrap(outcome.state().text(), width));
        }
        int aboveSummary = animation.height() * cellSize + LEGEND_HEIGHT;
        summaryTop = Raster.CAPTION_HEIGHT + aboveSummary;
        reached = new Raster(width, aboveSummary + summary.size() * Raster.ROW_HEIGHT);
        for (int at = 0; at < animation.symbols().length(); at++) {
            char symbol = animation.symbols().charAt(at);
            paint(reached, at, 0, symbol == '#' ? Palette.WALL : symbol == ' ' ? Palette.BACKGROUND : Palette.FLOOR);
        }
        paintLegend();
    }

    GifWriter draw(OptionalDouble chosenSpeed) throws IOException {
        GifWriter gif = new GifWriter(Stream.concat(Palette.COLOURS.stream(), animation.colours().stream())
                .toList());
        gif.addSteps(animation.steps().size(), chosenSpeed.orElse(animation.speed()), this::frameAt);
        return gif;
    }

    private Raster frameAt(int index) {
        List<SearchAnimation.Step> steps = animation.steps();
        SearchAnimation.Step step = steps.get(index);
        for (; visitsPainted < step.visits(); visitsPainted++) {
            int cell = animation.cells()[visitsPainted];
            if (!visited.get(cell)) {
                visited.set(cell);
                paint(reached, cell, 0, FIRST_SHADE + animation.shades()[visitsPainted]);
            }
        }
        Raster frame = reached.copy();
        for (int newest = index == 0 ? 0 : steps.get(index - 1).visits(); newest < step.visits(); newest++) {
            paint(frame, animation.cells()[newest], 0, Palette.TEXT);
        }
        paintRoute(frame, step.route());
        if (index == steps.size() - 1) {
            paintMarks(frame);
            frame.lines(summary, summaryTop, Palette.TEXT);
        }
        frame.caption(caption(step), Palette.BACKGROUND, Palette.TEXT);
        return frame;
    }

    private List<String> caption(SearchAnimation.Step step) {
        List<String> phrases = new ArrayList<>(List.of(search.call()));
        step.facts().forEach((name, value) -> phrases.add(name + " " + value));
        if (search.visits().stride() > 1) {
            phrases.add("thinned");
        }
        return phrases;
    }

    private void paintLegend() {
        int top = summaryTop - LEGEND_HEIGHT + 6;
        List<String> range = animation.range();
        if (range.isEmpty()) {
            reached.text("Colours only tell the sets apart", Raster.MARGIN, top, Palette.MUTED);
            return;
        }

        int x = reached.text(animation.measure() + " " + range.get(0) + " ", Raster.MARGIN, top, Palette.TEXT);
        for (int shade = 0; shade < animation.colours().size(); shade++, x += LEGEND_SHADE_WIDTH) {
            reached.fill(x, top, LEGEND_SHADE_WIDTH, 10, FIRST_SHADE + shade);
        }
        reached.text(" " + range.get(1), x, top, Palette.TEXT);
    }

    private void paintMarks(Raster frame) {
        int radius = Math.max(4, cells.side() / 2 - 1);
        for (int cell : placed(animation.marks(), animation.marks().length)) {
            cells.ring(frame, cell, radius - 2, Palette.BACKGROUND);
            cells.ring(frame, cell, radius, Palette.HIGHLIGHT);
        }
    }

    private void paint(Raster frame, int cell, int inset, int colour) {
        cells.fill(frame, cell, inset, colour);
        if (colour != Palette.WALL) {
            int ink = colour == Palette.FLOOR ? Palette.MUTED : Palette.BACKGROUND;
            cells.glyph(frame, cell, animation.symbols().charAt(cell), ink);
        }
    }

    /** Draws the line twice, first wider and dark, so that it shows on every shade. It widens under a symbol. */
    private void paintRoute(Raster frame, int states) {
        int thickness = Math.max(2, cells.side() * 2 / 5);
        int[] route = placed(animation.route(), states);
        for (int outline : new int[] {2, 0}) {
            int colour = outline > 0 ? Palette.BACKGROUND : Palette.HIGHLIGHT;
            for (int i = 0; i < route.length; i++) {
                cells.line(frame, route[Math.max(0, i - 1)], route[i], thickness + outline, 0, colour);
            }
        }
        Arrays.stream(route)
                .filter(cell -> animation.symbols().charAt(cell) != '.')
                .forEach(cell -> paint(frame, cell, cells.side() / 9, Palette.HIGHLIGHT));
    }

    /** Returns the cells of those of the first states that have a place. */
    private static int[] placed(int[] cellOfState, int states) {
        return Arrays.stream(cellOfState, 0, states).filter(cell -> cell >= 0).toArray();
    }
}
