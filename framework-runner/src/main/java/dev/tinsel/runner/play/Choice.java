package dev.tinsel.runner.play;

import dev.tinsel.runner.core.input.PuzzleInput;
import org.jspecify.annotations.Nullable;

/**
 * What the user has chosen to play, trace or export. With neither input named, {@link ChoiceResolver} picks one.
 *
 * @param own an input that was pasted or uploaded
 * @param example the name of an example, such as {@code examples/2022/12.txt}
 */
public record Choice(
        PuzzleId puzzle,
        int part,
        @Nullable PuzzleInput own,
        @Nullable String example) {}
