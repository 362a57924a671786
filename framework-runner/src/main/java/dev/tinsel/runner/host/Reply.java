package dev.tinsel.runner.host;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a host answers. */
public final class Reply {
    private Reply() {}

    /** A puzzle's day and title. */
    public record Info(int year, int day, String title) {}

    /** An example, with what it expects of each part that it covers. */
    public record Example(byte[] input, Map<Integer, Outcome> expected, Map<String, String> options) {}

    /** A parse that succeeded. */
    public record Parsed(long nanos, List<String> warnings) {}

    /** A part that ended. */
    public record Solved(Outcome outcome, long nanos, long statesExpanded) {}

    /** A slice of repeats: a series for each input, and how long the JIT compiled meanwhile. */
    public record Slice(List<Series> series, long compileNanos) {}

    /** The repeats of one input: a value for each, and every different outcome that each part gave. */
    public record Series(
            long[] parseNanos,
            long[] part1Nanos,
            long[] part2Nanos,
            long[] allocatedBytes,
            List<Outcome> part1,
            List<Outcome> part2) {}

    /** A move, with why it is not legal now, if it is not. */
    public record Choice(String name, String key, @Nullable String refusal) {}

    /**
     * A scene as drawn.
     *
     * @param glyphs a character for each cell, row by row
     * @param roles for each cell, its index in {@code roleNames}
     * @param links pairs of cells, the first of which leads to the second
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
            boolean won,
            boolean watchable,
            List<String> warnings) {}
}
