package dev.tinsel.api.view;

import dev.tinsel.api.Context;
import java.util.List;
import java.util.Optional;

/**
 * A moment in a game. Scenes are immutable, and the same moves always lead to the same scene: the runner keeps only the
 * moves, and rebuilds scenes when it needs them.
 */
public interface Scene {
    /** Draws the scene. All frames of a game have the same size. */
    Frame frame();

    /** Returns the game's moves, legal now or not, each with a name of its own, in the order of their buttons. */
    List<Move> moves();

    /** Returns why one of the {@link #moves()} is not legal now, as a sentence; empty if it is legal. */
    Optional<String> refusal(Move move);

    /** Returns the scene after a legal move. */
    Scene after(Move move);

    /** Tells whether the goal is reached, which ends the game. */
    boolean isWon();

    /** Returns a shortest list of moves that wins from here; empty only if it is proved that there is none. */
    Optional<List<Move>> bestWay(Context context);

    /** Draws the world some ticks from now, without the player. It is empty for a world in which nothing else moves. */
    default Optional<Frame> frameAfter(long ticks) {
        return Optional.empty();
    }
}
