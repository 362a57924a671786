package dev.tinsel.runner.play;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Reply;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints the pictures of a game with a small palette. */
final class Painter {
    /** A role's colours, as indexes of the palette, and whether its glyph says anything. */
    private record Look(int fill, int ink, boolean showsGlyph) {}

    static final List<Integer> PALETTE = List.of(
            0x0D1524, 0xE8EEF8, 0x3B4B69, 0x131E33, 0x8FCBFF, 0x1B3354, 0xFFD34D, 0x4ADE80, 0xC79BFF, 0xFF9F5A,
            0x8793A8, 0xB8952F, 0xFF5FA2);
    static final int PAPER = 0;
    static final int INK = 1;
    static final int WALL = 2;
    static final int FLOOR = 3;
    static final int MUTED = 10;
    static final int MARK = 12;

    private static final Look TEXT = new Look(PAPER, INK, true);
    private static final Map<String, Look> LOOKS = Map.of(
            "WALL", new Look(WALL, WALL, false),
            "FLOOR", new Look(FLOOR, INK, true),
            "HAZARD", new Look(5, 4, true),
            "PLAYER", new Look(6, PAPER, true),
            "GOAL", new Look(7, PAPER, true),
            "INNER_PORTAL", new Look(8, PAPER, true),
            "OUTER_PORTAL", new Look(9, PAPER, true),
            "SHUT", new Look(MUTED, PAPER, true),
            "TRAIL", new Look(11, 11, false));

    private static final int WANTED_SIDE = 900;

    private final int cell;
    private final int columns;
    private final Raster cells;
    private Reply.@Nullable Picture last;

    Painter(Reply.Picture first) {
        int side = Math.max(first.width(), first.height());
        cell = Math.max(side > 300 ? 2 : 7, Math.min(28, WANTED_SIDE / side));
        columns = first.width();
        cells = new Raster(columns * cell, first.height() * cell);
    }

    Raster paint(Reply.Picture picture, List<String> caption) {
        paintChanges(picture);
        Raster frame = cells.copy();
        frame.caption(caption, PAPER, INK);
        return frame;
    }

    /** Paints a picture with a jump from one cell to another marked on it, under a caption in the mark's colour. */
    Raster paintJump(Reply.Picture picture, List<String> caption, int from, int to) {
        paintChanges(picture);
        Raster frame = cells.copy();
        int half = cell / 2;
        frame.line(left(from) + half, top(from) + half, left(to) + half, top(to) + half, 2, 6, MARK);
        for (int end : new int[] {from, to}) {
            frame.ring(left(end) + half, top(end) + half, Math.max(12, cell), MARK);
        }
        frame.caption(caption, MARK, PAPER);
        return frame;
    }

    private void paintChanges(Reply.Picture picture) {
        if (last != null && (last.width() != picture.width() || last.height() != picture.height())) {
            throw new UserError("The view's frames change their size, so they cannot be one animation.");
        }
        for (int i = 0; i < picture.roles().length; i++) {
            char glyph = picture.glyphs().charAt(i);
            if (last == null
                    || last.roles()[i] != picture.roles()[i]
                    || last.glyphs().charAt(i) != glyph) {
                Look look = LOOKS.getOrDefault(picture.roleNames().get(picture.roles()[i]), TEXT);
                cells.fill(left(i), top(i), cell, cell, look.fill());
                if (look.showsGlyph() && glyph != '.') {
                    cells.glyph(glyph, left(i), top(i), cell, look.ink());
                }
            }
        }
        last = picture;
    }

    private int left(int index) {
        return index % columns * cell;
    }

    private int top(int index) {
        return Raster.CAPTION + index / columns * cell;
    }
}
