package dev.tinsel.runner.play;

/**
 * Draws on a picture of square cells, which are numbered row by row.
 *
 * @param side that of a cell, in pixels
 */
record CellGrid(int columns, int side) {

    /** Colours a cell, but for a border of {@code inset} pixels. */
    void fill(Raster frame, int cell, int inset, int colour) {
        frame.fill(left(cell) + inset, top(cell) + inset, side - 2 * inset, side - 2 * inset, colour);
    }

    /** Draws a glyph in the middle of a cell, if that has room for one. A dot stands for none. */
    void glyph(Raster frame, int cell, char glyph, int colour) {
        int scale = side / (PixelFont.HEIGHT + 1);
        if (scale > 0 && glyph != '.') {
            int x = left(cell) + (side - PixelFont.WIDTH * scale) / 2;
            int y = top(cell) + (side - PixelFont.HEIGHT * scale) / 2;
            frame.glyph(glyph, x, y, scale, colour);
        }
    }

    /** Joins the middles of two cells; a {@code dash} of 0 makes the line solid. */
    void line(Raster frame, int from, int to, int thickness, int dash, int colour) {
        int across = left(to) - left(from);
        int down = top(to) - top(from);
        int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        for (int step = 0; step <= steps; step++) {
            if (dash == 0 || step / dash % 2 == 0) {
                dot(frame, from, across * step / steps, down * step / steps, thickness, colour);
            }
        }
    }

    void ring(Raster frame, int cell, int radius, int colour) {
        for (int dy = -radius - 1; dy <= radius + 1; dy++) {
            for (int dx = -radius - 1; dx <= radius + 1; dx++) {
                if (Math.abs(Math.hypot(dx, dy) - radius) <= 1) {
                    dot(frame, cell, dx, dy, 1, colour);
                }
            }
        }
    }

    /** Draws a square at some distance from the middle of a cell. */
    private void dot(Raster frame, int cell, int dx, int dy, int size, int colour) {
        int inset = side / 2 - size / 2;
        frame.fill(left(cell) + inset + dx, top(cell) + inset + dy, size, size, colour);
    }

    private int left(int cell) {
        return cell % columns * side;
    }

    private int top(int cell) {
        return Raster.CAPTION_HEIGHT + cell / columns * side;
    }
}
