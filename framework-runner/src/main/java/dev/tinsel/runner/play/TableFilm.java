package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Trace;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** Films states that have no place as a table of steps and costs, which grows a row at a time and scrolls. */
final class TableFilm {
    private static final int WIDTH = 720;
    private static final int ROWS = 24;
    private static final int ROW_HEIGHT = 14;
    private static final int MOST_FRAMES = 300;
    private static final double WANTED_SECONDS = 10;
    private static final double SLOWEST = 4;

    private TableFilm() {}

    static Animation of(Trace.Search search, OptionalDouble chosenSpeed) throws IOException {
        boolean isRoute = search.route().size() > 0;
        Trace.States states = isRoute ? search.route() : search.visits();
        int size = states.size();
        double speed = chosenSpeed.orElse(Math.max(SLOWEST, size / WANTED_SECONDS));
        int stride = Math.max(size / MOST_FRAMES + 1, GifWriter.stepsPerFrame(speed));
        int rows = Math.min(ROWS, size);
        GifWriter gif = new GifWriter(Painter.PALETTE);
        for (int last = Math.max(0, size - 1) % stride; last < Math.max(1, size); last += stride) {
            Raster frame = new Raster(WIDTH, (rows + 1) * ROW_HEIGHT + Raster.MARGIN);
            frame.caption(List.of(Searches.describe(search)), Painter.PAPER, Painter.INK);
            frame.text(row(isRoute ? "step" : "order", "cost", "state"), 0, Raster.CAPTION, Painter.MUTED);
            int first = Math.max(0, last + 1 - rows);
            for (int i = first; i <= last && i < size; i++) {
                String text = row(
                        states.ordinals()[i],
                        states.costs()[i],
                        states.texts().get(i).replace('\n', '/'));
                frame.text(
                        text, 0, Raster.CAPTION + (i - first + 1) * ROW_HEIGHT, i == last ? Painter.MARK : Painter.INK);
            }
            gif.add(frame);
            gif.hold(stride / speed);
        }
        return gif.finish(Searches.describe(search));
    }

    private static String row(Object step, Object cost, String state) {
        return String.format("%7s %9s  %s", step, cost, state);
    }
}
