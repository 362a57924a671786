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
    private static final int JUMP = 12;
    private static final Look TEXT = new Look(0, 1, true);
    private static final Map<String, Look> LOOKS = Map.of(
            "WALL", new Look(2, 2, false),
            "FLOOR", new Look(3, 1, true),
            "HAZARD", new Look(5, 4, true),
            "PLAYER", new Look(6, 0, true),
            "GOAL", new Look(7, 0, true),
            "INNER_PORTAL", new Look(8, 0, true),
            "OUTER_PORTAL", new Look(9, 0, true),
            "SHUT", new Look(10, 0, true),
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
        frame.caption(caption, TEXT.fill(), TEXT.ink());
        return frame;
    }

    /** Paints a picture with a jump from one cell to another marked on it, under a caption in the mark's colour. */
    Raster paintJump(Reply.Picture picture, List<String> caption, int from, int to) {
        paintChanges(picture);
        Raster frame = cells.copy();
        int half = cell / 2;
        frame.line(left(from) + half, top(from) + half, left(to) + half, top(to) + half, 2, 6, JUMP);
        for (int end : new int[] {from, to}) {
            frame.ring(left(end) + half, top(end) + half, Math.max(12, cell), JUMP);
        }
        frame.caption(caption, JUMP, TEXT.fill());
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
