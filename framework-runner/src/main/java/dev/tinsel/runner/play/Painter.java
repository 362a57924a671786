package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.workspace.UserError;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Paints pictures with a small palette, under a line of their facts. */
final class Painter {
    /** A role's colours, as indexes of the palette, and whether its glyph says anything. */
    private record Look(int fill, int ink, boolean showsGlyph) {}

    private static final int[] COLOURS = {
        0x0D1524, 0xE8EEF8, 0x3B4B69, 0x131E33, 0x8FCBFF, 0x1B3354, 0xFFD34D, 0x4ADE80, 0xC79BFF, 0xFF9F5A, 0x8793A8,
        0xB8952F
    };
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
    private static final IndexColorModel PALETTE =
            new IndexColorModel(8, COLOURS.length, COLOURS, 0, false, -1, DataBuffer.TYPE_BYTE);

    private static final int WANTED_SIDE = 900;
    private static final int LEAST_WIDTH = 360;
    private static final int HEADER = 18;
    private static final int HEADER_SCALE = 2;

    private final int cell;
    private final BufferedImage image;
    private final byte[] pixels;
    private Reply.@Nullable Picture last;

    Painter(Reply.Picture first) {
        int side = Math.max(first.width(), first.height());
        cell = Math.max(side > 300 ? 2 : 7, Math.min(28, WANTED_SIDE / side));
        image = new BufferedImage(
                Math.max(LEAST_WIDTH, first.width() * cell),
                HEADER + first.height() * cell,
                BufferedImage.TYPE_BYTE_INDEXED,
                PALETTE);
        pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    /** Repaints the cells that changed, in the same image every time. */
    BufferedImage paint(Reply.Picture picture) {
        if (last != null && (last.width() != picture.width() || last.height() != picture.height())) {
            throw new UserError("The view's frames change their size, so they cannot be one animation.");
        }
        for (int i = 0; i < picture.roles().length; i++) {
            char glyph = picture.glyphs().charAt(i);
            if (last == null
                    || last.roles()[i] != picture.roles()[i]
                    || last.glyphs().charAt(i) != glyph) {
                Look look = LOOKS.getOrDefault(picture.roleNames().get(picture.roles()[i]), TEXT);
                int left = i % picture.width() * cell;
                int top = HEADER + i / picture.width() * cell;
                fill(left, top, cell, cell, look.fill());
                int scale = cell / (PixelFont.HEIGHT + 1);
                if (look.showsGlyph() && glyph != '.') {
                    write(
                            glyph,
                            left + (cell - PixelFont.WIDTH * scale) / 2,
                            top + (cell - PixelFont.HEIGHT * scale) / 2,
                            scale,
                            look.ink());
                }
            }
        }
        paintFacts(picture.facts());
        last = picture;
        return image;
    }

    private void paintFacts(Map<String, String> facts) {
        fill(0, 0, image.getWidth(), HEADER, TEXT.fill());
        String line = facts.entrySet().stream()
                .map(fact -> fact.getKey() + " " + fact.getValue())
                .collect(Collectors.joining("   "))
                .toUpperCase(Locale.ROOT);
        int advance = (PixelFont.WIDTH + 1) * HEADER_SCALE;
        for (int i = 0; i < line.length() && (i + 2) * advance <= image.getWidth(); i++) {
            write(line.charAt(i), (i + 1) * advance, 4, HEADER_SCALE, TEXT.ink());
        }
    }

    private void write(char glyph, int left, int top, int scale, int colour) {
        for (int y = 0; y < PixelFont.HEIGHT; y++) {
            for (int x = 0; x < PixelFont.WIDTH; x++) {
                if (PixelFont.isSet(glyph, x, y)) {
                    fill(left + x * scale, top + y * scale, scale, scale, colour);
                }
            }
        }
    }

    private void fill(int left, int top, int width, int height, int colour) {
        for (int y = top; y < top + height; y++) {
            Arrays.fill(pixels, y * image.getWidth() + left, y * image.getWidth() + left + width, (byte) colour);
        }
    }
}
