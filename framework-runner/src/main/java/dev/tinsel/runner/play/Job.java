package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.play.game.BestWay;
import dev.tinsel.runner.play.game.GamePosition;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.game.Show;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A {@link Choice} as resolved at one moment. It holds no code and no moves, so it outlasts a save, and tabs can share it.
 *
 * @param judge holds a result against the answer that it should give, and moves a failure's line below the file's head
 */
public record Job(
        PuzzleId puzzle, int part, InputSnapshot input, Map<String, String> options, UnaryOperator<Result> judge) {
    /** Draws the scene after some moves; or, for ticks of 0 or more, its world that much later. */
    public Picture draw(Host host, Plugin plugin, int[] moves, long ticks) {
        try {
            return host.ask(new Show(plugin.ref(), new GamePosition(input.bytes(), part, moves), ticks));
        } catch (PluginException e) {
            throw new PluginException(Objects.requireNonNull(
                    judge.apply(Result.failed(part, e.failure())).failure()));
        }
    }

    /** Returns the indexes of the best moves after some moves, or nothing if the game cannot be won any more. */
    public Optional<int[]> bestWay(Host host, Plugin plugin, int[] moves) {
        return host.ask(new BestWay(plugin.ref(), new GamePosition(input.bytes(), part, moves), options)).stream()
                .findFirst();
    }
}
