package dev.tinsel.runner.play;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.GamePosition;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game, kept as a list of moves. The host rebuilds a scene from that list, so a game survives a worker's crash. */
public final class Game {
    private static final int MAX_MOVES = 200_000;
    private static final int RESTART = -1;

    /**
     * The game after an attempt to move.
     *
     * @param moveCount the number of moves since the last restart
     * @param history the index of each move, and -1 for each restart
     * @param refusal why the attempt was refused, or null if it succeeded
     */
    public record Turn(
            Reply.Picture picture,
            int moveCount,
            int[] history,
            @Nullable String refusal) {}

    private final Host host;
    private final PuzzleRef ref;
    private final GamePosition start;
    private int[] history = new int[0];
    private List<Reply.Choice> offeredMoves;
    private @Nullable List<int[]> bestFromStart;

    public Game(Host host, PuzzleRef ref, byte[] input, int part) {
        this.host = host;
        this.ref = ref;
        this.start = new GamePosition(input, part, history);
        this.offeredMoves = draw(history).moves();
    }

    public synchronized Turn current() {
        return goTo(history, null);
    }

    public synchronized Turn move(int index) {
        if (index < 0 || index >= offeredMoves.size()) {
            throw new UserError("This game has no move " + index + ".");
        }
        String refusal =
                history.length < MAX_MOVES ? offeredMoves.get(index).refusal() : "This game has gone on too long.";
        return goTo(refusal == null ? historyWith(index) : history, refusal);
    }

    /** Takes back a move or a restart. */
    public synchronized Turn undo() {
        return history.length == 0
                ? goTo(history, "There is no move to undo.")
                : goTo(Arrays.copyOf(history, history.length - 1), null);
    }

    public synchronized Turn restart() {
        return goTo(movesSinceRestart(history).length == 0 ? history : historyWith(RESTART), null);
    }

    /** Replays a saved {@link Turn#history} up to its first illegal move: the plugin or its input may have changed. */
    public synchronized Turn resume(int[] saved) {
        Turn turn = goTo(new int[0], null);
        for (int i = 0; i < saved.length && saved[i] < offeredMoves.size() && turn.refusal() == null; i++) {
            turn = saved[i] == RESTART ? restart() : move(saved[i]);
        }
        return turn;
    }

    /** Returns the indexes of the best moves from here, or nothing if the game cannot be won any more. */
    public synchronized Optional<int[]> bestFromHere() {
        return host.ask(new Request.BestWay(ref, start.withMoves(movesSinceRestart(history)))).stream()
                .findFirst();
    }

    /** Returns the number of moves on the best route from the start, or nothing if there is no route. */
    public Optional<Integer> bestLength() {
        return bestRoute().stream().map(route -> route.length).findFirst();
    }

    /** Draws the scene after the first {@code step} moves of the best route. */
    public Reply.Picture replay(int step) {
        return draw(bestRoute().stream()
                .filter(route -> step >= 0 && step <= route.length)
                .map(route -> Arrays.copyOf(route, step))
                .findFirst()
                .orElseThrow(() -> new UserError("The best route has no step " + step + ".")));
    }

    /** Draws the world some ticks from now, without the player. */
    public synchronized Reply.Picture watch(int ticks) {
        return host.ask(new Request.Show(ref, start.withMoves(movesSinceRestart(history)), Math.max(0, ticks)));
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

    /** Draws before it changes any field, so that a view that throws leaves the game as it was. */
    private Turn goTo(int[] next, @Nullable String refusal) {
        int[] moves = movesSinceRestart(next);
        Reply.Picture picture = draw(moves);
        history = next;
        offeredMoves = picture.moves();
        return new Turn(picture, moves.length, next, refusal);
    }

    private int[] historyWith(int entry) {
        int[] longer = Arrays.copyOf(history, history.length + 1);
        longer[history.length] = entry;
        return longer;
    }

    private static int[] movesSinceRestart(int[] history) {
        int first = history.length;
        while (first > 0 && history[first - 1] != RESTART) {
            first--;
        }
        return Arrays.copyOfRange(history, first, history.length);
    }

    private Reply.Picture draw(int[] moves) {
        return host.ask(new Request.Show(ref, start.withMoves(moves), -1));
    }
}
