package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Trace;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** Draws a search whose states have no place as a GIF of a table, which grows a row at a time and scrolls. */
final class TableGif {
    private static final int WIDTH = 720;
    private static final int ROWS = 24;
    private static final int ROW_HEIGHT = 14;
    private static final int MAX_FRAMES = 300;
    private static final double TARGET_SECONDS = 10;
    private static final double MIN_SPEED = 4;

    private TableGif() {}

    static ExportedGif of(Trace.Search search, OptionalDouble chosenSpeed) throws IOException {
        boolean isRoute = search.route().size() > 0;
        Trace.States states = isRoute ? search.route() : search.visits();
        int size = states.size();
        double speed = chosenSpeed.orElse(Math.max(MIN_SPEED, size / TARGET_SECONDS));
        int rowsPerFrame = Math.max(size / MAX_FRAMES + 1, GifWriter.stepsPerFrame(speed));
        int rows = Math.min(ROWS, size);
        GifWriter gif = new GifWriter(Palette.COLOURS);
        for (int last = Math.max(0, size - 1) % rowsPerFrame; last < Math.max(1, size); last += rowsPerFrame) {
            Raster frame = new Raster(WIDTH, (rows + 1) * ROW_HEIGHT + Raster.MARGIN);
            frame.caption(List.of(Searches.describe(search)), Palette.BACKGROUND, Palette.TEXT);
            frame.text(row(isRoute ? "step" : "order", "cost", "state"), 0, Raster.CAPTION_HEIGHT, Palette.MUTED);
            int first = Math.max(0, last + 1 - rows);
            for (int i = first; i <= last && i < size; i++) {
                String text = row(
                        states.ordinals()[i],
                        states.costs()[i],
                        states.texts().get(i).replace('\n', '/'));
                frame.text(
                        text,
                        0,
                        Raster.CAPTION_HEIGHT + (i - first + 1) * ROW_HEIGHT,
                        i == last ? Palette.HIGHLIGHT : Palette.TEXT);
            }
            gif.add(frame);
            gif.hold(rowsPerFrame / speed);
        }
        return gif.finish(Searches.describe(search));
    }

    private static String row(Object step, Object cost, String state) {
        return String.format("%7s %9s  %s", step, cost, state);
    }
}
