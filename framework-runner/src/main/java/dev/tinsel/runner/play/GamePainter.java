package dev.tinsel.runner.play;

import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.support.base.UserError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints the pictures of a game as frames of a GIF. */
final class GamePainter {
    /** How a role's cells look. The colours are indexes of the {@link Palette}. */
    private record Style(int background, int foreground, boolean showsGlyph) {}

    private static final Style PLAIN = new Style(Palette.BACKGROUND, Palette.TEXT, true);
    private static final Map<String, Style> STYLES = Map.of(
            "WALL", new Style(Palette.WALL, Palette.WALL, false),
            "FLOOR", new Style(Palette.FLOOR, Palette.TEXT, true),
            "HAZARD", new Style(5, 4, true),
            "PLAYER", new Style(6, Palette.BACKGROUND, true),
            "GOAL", new Style(7, Palette.BACKGROUND, true),
            "INNER_PORTAL", new Style(8, Palette.BACKGROUND, true),
            "OUTER_PORTAL", new Style(9, Palette.BACKGROUND, true),
            "SHUT", new Style(Palette.MUTED, Palette.BACKGROUND, true),
            "TRAIL", new Style(11, 11, false));

    private static final int TARGET_SIDE = 900;

    private final CellGrid cells;
    private final Raster painted;
    private @Nullable Picture last;

    GamePainter(Picture first) {
        int side = Math.max(first.width(), first.height());
        int cellSize = Math.max(side > 300 ? 2 : 7, Math.min(28, TARGET_SIDE / side));
        cells = new CellGrid(first.width(), cellSize);
        painted = new Raster(first.width() * cellSize, first.height() * cellSize);
    }

    Raster paint(Picture picture, List<String> caption) {
        Raster frame = frameOf(picture);
        frame.caption(caption, Palette.BACKGROUND, Palette.TEXT);
        return frame;
    }

    /** Paints a picture with a highlighted caption, and a dashed line between the two cells of a jump. */
    Raster paintJump(Picture picture, List<String> caption, int from, int to) {
        Raster frame = frameOf(picture);
        cells.line(frame, from, to, 2, 6, Palette.HIGHLIGHT);
        int radius = Math.max(12, cells.side());
        cells.ring(frame, from, radius, Palette.HIGHLIGHT);
        cells.ring(frame, to, radius, Palette.HIGHLIGHT);
        frame.caption(caption, Palette.HIGHLIGHT, Palette.BACKGROUND);
        return frame;
    }

    /** Paints only the cells that differ from the last picture. */
    private Raster frameOf(Picture picture) {
        if (last != null && (last.width() != picture.width() || last.height() != picture.height())) {
            throw new UserError("The view's frames change their size, so they cannot be one animation.");
        }
        for (int i = 0; i < picture.roles().length; i++) {
            char glyph = picture.glyphs().charAt(i);
            if (last == null
                    || last.roles()[i] != picture.roles()[i]
                    || last.glyphs().charAt(i) != glyph) {
                Style style = STYLES.getOrDefault(picture.roleNames().get(picture.roles()[i]), PLAIN);
                cells.fill(painted, i, 0, style.background());
                if (style.showsGlyph()) {
                    cells.glyph(painted, i, glyph, style.foreground());
                }
            }
        }
        last = picture;
        return painted.copy();
    }
}
