package dev.tinsel.runner.play;

import dev.tinsel.runner.catalog.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * A part and an input, to be played or traced. With neither of the last two, the input is the one that {@code run}
 * would use.
 *
 * @param own an input that the page sent
 * @param example an index of the plugin's examples
 */
public record Subject(
        Plugin plugin,
        int part,
        byte @Nullable [] own,
        @Nullable Integer example) {}
