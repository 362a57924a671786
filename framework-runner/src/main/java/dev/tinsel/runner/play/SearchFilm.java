package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Films a search as the page shows it: the states spreading, with the newest in white, and then the route. */
final class SearchFilm {
    private static final List<Integer> PALETTE =
            Stream.concat(Painter.PALETTE.stream(), Spread.SHADES.stream()).toList();
    private static final int FIRST_SHADE = Painter.PALETTE.size();
    private static final int WANTED_SIDE = 720;
    private static final int LARGEST_CELL = 28;
    private static final int KEY_HEIGHT = 22;
    private static final int KEY_SHADE_WIDTH = 3;

    private final Trace.Search search;
    private final Spread spread;
    private final int columns;
    private final int cell;
    private final String symbols;
    private final int[] route;
    private final Raster reached;

    SearchFilm(Trace.Search search, Spread spread) {
        this.search = search;
        this.spread = spread;
        SearchMap map = spread.map();
        columns = map.width();
        cell = Math.max(1, Math.min(LARGEST_CELL, WANTED_SIDE / Math.max(columns, map.height())));
        symbols = map.symbols();
        route = spread.route();
        reached = new Raster(columns * cell, map.height() * cell + KEY_HEIGHT);
        for (int at = 0; at < symbols.length(); at++) {
            char symbol = symbols.charAt(at);
            paint(reached, at, symbol == '#' ? Painter.WALL : symbol == ' ' ? Painter.PAPER : Painter.FLOOR);
        }
        paintKey();
    }

    Animation film(OptionalDouble chosenSpeed) throws IOException {
        double speed = chosenSpeed.orElse(spread.speed());
        int stride = GifWriter.stepsPerFrame(speed);
        int[] cells = spread.cells();
        int[] shades = spread.shades();
        List<Spread.Step> steps = spread.steps();
        GifWriter gif = new GifWriter(PALETTE);
        BitSet painted = new BitSet();
        int made = 0;
        for (int index = (steps.size() - 1) % stride; index < steps.size(); index += stride) {
            Spread.Step step = steps.get(index);
            for (; made < step.visits(); made++) {
                if (!painted.get(cells[made])) {
                    painted.set(cells[made]);
                    paint(reached, cells[made], FIRST_SHADE + shades[made]);
                }
            }
            Raster frame = reached.copy();
            for (int newest = index == 0 ? 0 : steps.get(index - 1).visits(); newest < made; newest++) {
                paint(frame, cells[newest], Painter.INK);
            }
            paintRoute(frame, step.route());
            frame.caption(caption(step, index == steps.size() - 1), Painter.PAPER, Painter.INK);
            gif.add(frame);
            gif.hold(stride / speed);
        }
        return gif.finish(Searches.describe(search));
    }

    private List<String> caption(Spread.Step step, boolean last) {
        List<String> phrases =
                new ArrayList<>(List.of(search.call(), String.format(Locale.ROOT, "%,d states", step.expanded())));
        phrases.add(last ? "result: " + Searches.result(search) : "cost " + step.cost());
        if (search.stride() > 1) {
            phrases.add("thinned");
        }
        return phrases;
    }

    private void paintKey() {
        int top = reached.height - KEY_HEIGHT + 6;
        int x = reached.text("cost " + spread.costRange().get(0) + " ", Raster.MARGIN, top, Painter.INK);
        for (int shade = 0; shade < Spread.SHADES.size(); shade++, x += KEY_SHADE_WIDTH) {
            reached.fill(x, top, KEY_SHADE_WIDTH, 10, FIRST_SHADE + shade);
        }
        reached.text(" " + spread.costRange().get(1), x, top, Painter.INK);
    }

    private void paint(Raster raster, int at, int colour) {
        int left = at % columns * cell;
        int top = Raster.CAPTION + at / columns * cell;
        raster.fill(left, top, cell, cell, colour);
        char symbol = symbols.charAt(at);
        if (symbol != '.' && colour != Painter.WALL) {
            raster.glyph(symbol, left, top, cell, colour == Painter.FLOOR ? Painter.MUTED : Painter.PAPER);
        }
    }

    /** A dark edge sets the line off from every shade. */
    private void paintRoute(Raster frame, int drawn) {
        int thickness = Math.max(2, cell * 2 / 5);
        for (int edge : new int[] {2, 0}) {
            int from = -1;
            for (int i = 0; i < drawn; i++) {
                if (route[i] >= 0) {
                    from = from < 0 ? route[i] : from;
                    frame.line(
                            x(from),
                            y(from),
                            x(route[i]),
                            y(route[i]),
                            thickness + edge,
                            0,
                            edge > 0 ? Painter.PAPER : Painter.MARK);
                    from = route[i];
                }
            }
        }
    }

    private int x(int at) {
        return at % columns * cell + cell / 2;
    }

    private int y(int at) {
        return Raster.CAPTION + at / columns * cell + cell / 2;
    }
}
