package dev.tinsel.runner.host;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Day;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a host answers. */
public final class Reply {
    private Reply() {}

    /** A puzzle class, with its day if that is known without running it. */
    public record Found(String className, @Nullable Day day) {}

    /** A puzzle's day and title. */
    public record Info(Day day, String title) {}

    /** An example, with what it expects of each part that it covers. */
    public record Example(byte[] input, Map<Integer, Answer> expected, Map<String, String> options) {}

    /** The reply to a request whose results all came as events. */
    public record Done() {}

    /** A slice of repeats: a series for each input, and how long the JIT compiled meanwhile. */
    public record Slice(List<Series> series, long compileNanos) {}

    /** The repeats of one input: a value for each, and every different answer that each part gave. */
    public record Series(
            long[] parseNanos,
            long[] part1Nanos,
            long[] part2Nanos,
            long[] allocatedBytes,
            List<Answer> part1,
            List<Answer> part2) {}

    /** A move, with why it is not legal now, if it is not. */
    public record Choice(String name, String key, @Nullable String refusal) {}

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
            List<String> warnings) {}
}
