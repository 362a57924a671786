package dev.tinsel.runner.play;

import dev.tinsel.runner.catalog.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * What to play or trace. With neither an uploaded input nor an example, the input is the one {@code run} would use.
 *
 * @param uploadedInput an input that the page sent, which wins over an example
 */
public record PartAndInput(
        Plugin plugin,
        int part,
        byte @Nullable [] uploadedInput,
        @Nullable Integer exampleIndex) {}
