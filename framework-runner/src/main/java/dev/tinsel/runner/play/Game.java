package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Position;
import dev.tinsel.runner.host.Ref;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.workspace.UserError;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One game. The host rebuilds its scenes on request, so a game outlives any worker. */
public final class Game {
    private static final int MOST_MOVES = 200_000;

    /** The scene after an attempt to move, and why nothing changed if it did not. */
    public record Turn(Reply.Picture picture, @Nullable String refusal) {}

    private final Host host;
    private final Ref ref;
    private final Position start;
    private int[] moves = new int[0];
    private List<Reply.Choice> choices;
    private @Nullable List<int[]> bestFromStart;

    public Game(Host host, Ref ref, byte[] input, int part) {
        this.host = host;
        this.ref = ref;
        this.start = new Position(input, part, moves);
        this.choices = draw(moves).moves();
    }

    public synchronized int movesMade() {
        return moves.length;
    }

    public synchronized Turn look() {
        return goTo(moves);
    }

    public synchronized Turn move(int index) {
        if (index < 0 || index >= choices.size()) {
            throw new UserError("This game has no move " + index + ".");
        }
        String refusal = moves.length < MOST_MOVES ? choices.get(index).refusal() : "This game has gone on too long.";
        if (refusal != null) {
            return new Turn(draw(moves), refusal);
        }
        int[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = index;
        return goTo(longer);
    }

    public synchronized Turn undo() {
        return moves.length == 0
                ? new Turn(draw(moves), "There is no move to undo.")
                : goTo(Arrays.copyOf(moves, moves.length - 1));
    }

    public synchronized Turn restart() {
        return goTo(new int[0]);
    }

    /** Returns the indexes of the best moves from here, unless no way is left. */
    public synchronized Optional<int[]> bestFromHere() {
        return host.ask(new Request.BestWay(ref, start.withMoves(moves))).stream()
                .findFirst();
    }

    /** Returns the number of moves on the best route from the start, unless there is none. */
    public OptionalInt bestLength() {
        return bestRoute().stream().mapToInt(route -> route.length).findFirst();
    }

    /** Draws the best route from the start after some of its moves. */
    public Reply.Picture replay(int step) {
        return draw(bestRoute().stream()
                .filter(route -> step >= 0 && step <= route.length)
                .map(route -> Arrays.copyOf(route, step))
                .findFirst()
                .orElseThrow(() -> new UserError("The best route has no step " + step + ".")));
    }

    /** Draws the world some ticks from now, without the player. */
    public synchronized Reply.Picture watch(int ticks) {
        return host.ask(new Request.Show(ref, start.withMoves(moves), Math.max(0, ticks)));
    }

    int inputSize() {
        return start.input().length;
    }

    private synchronized List<int[]> bestRoute() {
        if (bestFromStart == null) {
            bestFromStart = host.ask(new Request.BestWay(ref, start));
        }
        return bestFromStart;
    }

    /** The moves count only once their scene is drawn, so a view that fails leaves the game as it was. */
    private Turn goTo(int[] next) {
        Reply.Picture picture = draw(next);
        moves = next;
        choices = picture.moves();
        return new Turn(picture, null);
    }

    private Reply.Picture draw(int[] path) {
        return host.ask(new Request.Show(ref, start.withMoves(path), -1));
    }
}
