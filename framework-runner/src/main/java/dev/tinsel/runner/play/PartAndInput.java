package dev.tinsel.runner.play;

import org.jspecify.annotations.Nullable;

/**
 * What to play or trace. With neither an uploaded input nor an example, the input is the one {@code run} would use.
 *
 * @param example the name of an example, such as {@code examples/2022/12.txt}
 */
public record PartAndInput(
        PuzzleId puzzle,
        int part,
        byte @Nullable [] uploadedInput,
        @Nullable String example) {}
