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
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One game. The host rebuilds its scenes on request, so a game outlives any worker. */
public final class Game {
    private static final int MOST_MOVES = 200_000;
    private static final int RESTART = -1;

    /**
     * The game after an attempt to move.
     *
     * @param made the number of moves since the last restart
     * @param history what {@link #resume} takes: the index of each move, and -1 for each restart
     * @param refusal why nothing changed, if it did not
     */
    public record Turn(
            Reply.Picture picture,
            int made,
            int[] history,
            @Nullable String refusal) {}

    private final Host host;
    private final PuzzleRef ref;
    private final GamePosition start;
    private int[] history = new int[0];
    private List<Reply.Choice> choices;
    private @Nullable List<int[]> bestFromStart;

    public Game(Host host, PuzzleRef ref, byte[] input, int part) {
        this.host = host;
        this.ref = ref;
        this.start = new GamePosition(input, part, history);
        this.choices = draw(history).moves();
    }

    public synchronized Turn look() {
        return goTo(history, null);
    }

    public synchronized Turn move(int index) {
        if (index < 0 || index >= choices.size()) {
            throw new UserError("This game has no move " + index + ".");
        }
        String refusal = history.length < MOST_MOVES ? choices.get(index).refusal() : "This game has gone on too long.";
        return goTo(refusal == null ? historyWith(index) : history, refusal);
    }

    /** Takes back a move or a restart. */
    public synchronized Turn undo() {
        return history.length == 0
                ? goTo(history, "There is no move to undo.")
                : goTo(Arrays.copyOf(history, history.length - 1), null);
    }

    public synchronized Turn restart() {
        return goTo(movesOf(history).length == 0 ? history : historyWith(RESTART), null);
    }

    /** Plays another game's history again, as far as it is legal: the plugin or its input may have changed since. */
    public synchronized Turn resume(int[] entries) {
        Turn turn = goTo(new int[0], null);
        for (int i = 0; i < entries.length && entries[i] < choices.size() && turn.refusal() == null; i++) {
            turn = entries[i] == RESTART ? restart() : move(entries[i]);
        }
        return turn;
    }

    /** Returns the indexes of the best moves from here, unless no way is left. */
    public synchronized Optional<int[]> bestFromHere() {
        return host.ask(new Request.BestWay(ref, start.withMoves(movesOf(history)))).stream()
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
        return host.ask(new Request.Show(ref, start.withMoves(movesOf(history)), Math.max(0, ticks)));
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
    private Turn goTo(int[] next, @Nullable String refusal) {
        int[] moves = movesOf(next);
        Reply.Picture picture = draw(moves);
        history = next;
        choices = picture.moves();
        return new Turn(picture, moves.length, next, refusal);
    }

    private int[] historyWith(int entry) {
        int[] longer = Arrays.copyOf(history, history.length + 1);
        longer[history.length] = entry;
        return longer;
    }

    /** Returns the moves since the last restart. */
    private static int[] movesOf(int[] history) {
        int first = history.length;
        while (first > 0 && history[first - 1] != RESTART) {
            first--;
        }
        return Arrays.copyOfRange(history, first, history.length);
    }

    private Reply.Picture draw(int[] path) {
        return host.ask(new Request.Show(ref, start.withMoves(path), -1));
    }
}
