package dev.tinsel.runner.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One frame of a GIF: a picture under two lines of caption. Pixels are palette indexes, and drawing is clipped. */
final class Raster {
    /** The height of the caption, and so the first row of the picture. */
    static final int CAPTION_HEIGHT = 30;

    static final int MARGIN = 8;

    static final int ROW_HEIGHT = 14;

    private static final int MAX_LINES = 200;
    private static final int MIN_WIDTH = 360;
    private static final int LETTER_SCALE = 2;
    private static final int LETTER_WIDTH = (PixelFont.WIDTH + 1) * LETTER_SCALE;

    final int width;
    final int height;
    final byte[] pixels;

    Raster(int pictureWidth, int pictureHeight) {
        width = Math.max(MIN_WIDTH, pictureWidth);
        height = CAPTION_HEIGHT + pictureHeight;
        pixels = new byte[width * height];
    }

    /** Returns the width of a picture that holds lines of some length. */
    static int widthFor(int letters) {
        return letters * LETTER_WIDTH + 2 * MARGIN;
    }

    /** Breaks a text into lines that fit a picture of some width, after a space where there is one. */
    static List<String> wrap(String text, int pictureWidth) {
        int letters = (Math.max(MIN_WIDTH, pictureWidth) - 2 * MARGIN) / LETTER_WIDTH;
        List<String> lines = new ArrayList<>();
        for (String line : text.lines().toList()) {
            int from = 0;
            while (line.length() - from > letters) {
                int space = line.lastIndexOf(' ', from + letters);
                int to = space > from ? space + 1 : from + letters;
                lines.add(line.substring(from, to));
                from = to;
            }
            lines.add(line.substring(from));
        }
        if (lines.size() > MAX_LINES) {
            lines.subList(MAX_LINES, lines.size()).clear();
            lines.add("... and more, which the page shows");
        }
        return lines;
    }

    Raster copy() {
        Raster copy = new Raster(width, height - CAPTION_HEIGHT);
        System.arraycopy(pixels, 0, copy.pixels, 0, pixels.length);
        return copy;
    }

    void fill(int left, int top, int boxWidth, int boxHeight, int colour) {
        int from = Math.max(0, left);
        int to = Math.min(width, left + boxWidth);
        for (int y = Math.max(0, top); from < to && y < Math.min(height, top + boxHeight); y++) {
            Arrays.fill(pixels, y * width + from, y * width + to, (byte) colour);
        }
    }

    /** Writes phrases, and starts the second line with the first one that does not fit. */
    void caption(Iterable<String> phrases, int background, int foreground) {
        fill(0, 0, width, CAPTION_HEIGHT, background);
        int x = MARGIN;
        int y = 3;
        for (String phrase : phrases) {
            if (x > MARGIN && y < ROW_HEIGHT && x + phrase.length() * LETTER_WIDTH > width) {
                x = MARGIN;
                y += ROW_HEIGHT;
            }
            x = text(phrase, x, y, foreground) + 3 * LETTER_WIDTH;
        }
    }

    /** Writes a line, and returns the x at which it ends. */
    int text(String text, int left, int top, int colour) {
        int x = left;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            glyph(letter, x, top + (PixelFont.descends(letter) ? LETTER_SCALE : 0), LETTER_SCALE, colour);
            x += LETTER_WIDTH;
        }
        return x;
    }

    /** Writes lines at the left margin, and returns the y below them. */
    int lines(List<String> lines, int top, int colour) {
        int y = top;
        for (String line : lines) {
            text(line, MARGIN, y, colour);
            y += ROW_HEIGHT;
        }
        return y;
    }

    void glyph(char glyph, int left, int top, int scale, int colour) {
        for (int y = 0; y < PixelFont.HEIGHT; y++) {
            for (int x = 0; x < PixelFont.WIDTH; x++) {
                if (PixelFont.isSet(glyph, x, y)) {
                    fill(left + x * scale, top + y * scale, scale, scale, colour);
                }
            }
        }
    }
}
