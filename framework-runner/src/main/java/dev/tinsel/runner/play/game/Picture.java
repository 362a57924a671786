package dev.tinsel.runner.play.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene as drawn.
 *
 * @param glyphs a character for each cell, row by row
 * @param roles for each cell, its index in {@code roleNames}
 * @param links pairs of cells, the first of which leads to the second
 * @param movesMade fewer than were asked for if one of those is not legal
 * @param warnings what the parser said of the input
 */
public record Picture(
        int width,
        int height,
        String glyphs,
        byte[] roles,
        List<String> roleNames,
        int[] links,
        Map<String, String> facts,
        List<Choice> moves,
        int movesMade,
        boolean won,
        boolean watchable,
        List<String> warnings) {

    /** A move, with why it is not legal now, if it is not. */
    public record Choice(String name, String key, @Nullable String refusal) {}
}
