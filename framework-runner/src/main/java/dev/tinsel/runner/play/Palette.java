package dev.tinsel.runner.play;

import java.util.List;

/** The RGB colours of exported GIFs. The other constants are indexes of {@link #COLOURS}. */
final class Palette {
    static final List<Integer> COLOURS = List.of(
            0x0D1524, 0xE8EEF8, 0x3B4B69, 0x131E33, 0x8FCBFF, 0x1B3354, 0xFFD34D, 0x4ADE80, 0xC79BFF, 0xFF9F5A,
            0x8793A8, 0xB8952F, 0xFF5FA2);
    static final int BACKGROUND = 0;
    static final int TEXT = 1;
    static final int WALL = 2;
    static final int FLOOR = 3;
    static final int MUTED = 10;
    static final int HIGHLIGHT = 12;

    private Palette() {}
}
