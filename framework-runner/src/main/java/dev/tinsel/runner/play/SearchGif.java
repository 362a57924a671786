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

    private final int columns;
    private final int cellSize;

    private final Raster reached;

    SearchGif(Trace.Search search, Trace.Outcome outcome, SearchAnimation animation) {
        this.search = search;
        this.animation = animation;
        columns = animation.width();

        cellSize = Math.max(1, Math.min(MAX_CELL_SIZE, TARGET_SIDE / Math.max(columns, animation.height())));

        summary = new ArrayList<>(Raster.wrap(outcome.summary(), columns * cellSize));
        if (outcome.state() != null) {
            summary.add(outcome.state().title() + ":");
            summary.addAll(Raster.wrap(outcome.state().text(), columns * cellSize));
        }
        summaryTop = Raster.CAPTION_HEIGHT + animation.height() * cellSize + LEGEND_HEIGHT;
        reached = new Raster(
                columns * cellSize, animation.height() * cellSize + LEGEND_HEIGHT + summary.size() * Raster.ROW_HEIGHT);
        for (int at = 0; at < animation.symbols().length(); at++) {
            char symbol = animation.symbols().charAt(at);
            paint(reached, at, 0, symbol == '#' ? Palette.WALL : symbol == ' ' ? Palette.BACKGROUND : Palette.FLOOR);
        }
        paintLegend();
    }

    GifWriter draw(OptionalDouble chosenSpeed) throws IOException {
        double speed = chosenSpeed.orElse(animation.speed());
        int stepsPerFrame = GifWriter.stepsPerFrame(speed);
        int[] cells = animation.cells();
        int[] shades = animation.shades();
        List<SearchAnimation.Step> steps = animation.steps();
        GifWriter gif = new GifWriter(Stream.concat(Palette.COLOURS.stream(), animation.colours().stream())
                .toList());
        BitSet painted = new BitSet();
        int visit = 0;
        for (int index = (steps.size() - 1) % stepsPerFrame; index < steps.size(); index += stepsPerFrame) {
            SearchAnimation.Step step = steps.get(index);
            for (; visit < step.visits(); visit++) {
                if (!painted.get(cells[visit])) {
                    painted.set(cells[visit]);
                    paint(reached, cells[visit], 0, FIRST_SHADE + shades[visit]);
                }
            }
            Raster frame = reached.copy();
            for (int newest = index == 0 ? 0 : steps.get(index - 1).visits(); newest < visit; newest++) {
                paint(frame, cells[newest], 0, Palette.TEXT);
            }
            paintRoute(frame, step.route());
            if (index == steps.size() - 1) {
                paintMarks(frame);
                frame.lines(summary, summaryTop, Palette.TEXT);
            }
            frame.caption(caption(step), Palette.BACKGROUND, Palette.TEXT);
            gif.add(frame);
            gif.hold(stepsPerFrame / speed);
        }
        return gif;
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
        int radius = Math.max(4, cellSize / 2 - 1);
        for (int cell : animation.marks()) {
            if (cell >= 0) {
                frame.ring(centreX(cell), centreY(cell), radius - 2, Palette.BACKGROUND);
                frame.ring(centreX(cell), centreY(cell), radius, Palette.HIGHLIGHT);
            }
        }
    }

    private void paint(Raster raster, int at, int inset, int colour) {
        int left = centreX(at) - cellSize / 2;
        int top = centreY(at) - cellSize / 2;
        raster.fill(left + inset, top + inset, cellSize - 2 * inset, cellSize - 2 * inset, colour);
        char symbol = animation.symbols().charAt(at);
        if (symbol != '.' && colour != Palette.WALL) {
            raster.glyph(symbol, left, top, cellSize, colour == Palette.FLOOR ? Palette.MUTED : Palette.BACKGROUND);
        }
    }

    /** Draws the line twice, first wider and dark, so that it shows on every shade. It widens under a symbol. */
    private void paintRoute(Raster frame, int states) {
        int thickness = Math.max(2, cellSize * 2 / 5);
        int[] cells = Arrays.stream(animation.route(), 0, states)
                .filter(cell -> cell >= 0)
                .toArray();
        for (int outline : new int[] {2, 0}) {
            int colour = outline > 0 ? Palette.BACKGROUND : Palette.HIGHLIGHT;
            for (int i = 0; i < cells.length; i++) {
                int from = cells[Math.max(0, i - 1)];
                frame.line(
                        centreX(from),
                        centreY(from),
                        centreX(cells[i]),
                        centreY(cells[i]),
                        thickness + outline,
                        0,
                        colour);
            }
        }
        Arrays.stream(cells)
                .filter(cell -> animation.symbols().charAt(cell) != '.')
                .forEach(cell -> paint(frame, cell, cellSize / 9, Palette.HIGHLIGHT));
    }

    private int centreX(int at) {
        return at % columns * cellSize + cellSize / 2;
    }

    private int centreY(int at) {
        return Raster.CAPTION_HEIGHT + at / columns * cellSize + cellSize / 2;
    }
}
