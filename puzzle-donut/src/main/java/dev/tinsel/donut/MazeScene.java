package dev.tinsel.donut;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Move;
import dev.tinsel.api.view.Scene;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A walker on one tile and level. A step from a portal's tile towards its label goes through the portal. */
record MazeScene(
        Maze maze,
        boolean recursive,
        Point tile,
        int level,
        int steps,
        @Nullable MazeScene previous) implements Scene {

    static Scene start(Maze maze, int part) {
        return new MazeScene(maze, part == 2, maze.start(), 0, 0, null);
    }

    @Override
    public List<Move> moves() {
        return Move.steps();
    }

    @Override
    public Optional<String> refusal(Move move) {
        Optional<Portal> portal = portalEnteredBy(move);
        if (portal.isPresent()) {
            return portal.filter(this::isShut)
                    .map(shut -> "The outer portal " + shut.here().label() + " is shut on level 0.");
        }
        return switch (maze.map().at(move.from(tile))) {
            case Maze.OPEN -> Optional.empty();
            case '#' -> Optional.of("A wall is in the way.");
            default -> Optional.of(level > 0 ? "AA and ZZ exist on level 0 only." : "That way leads out of the maze.");
        };
    }

    @Override
    public MazeScene after(Move move) {
        return portalEnteredBy(move)
                .map(portal -> on(portal.farEnd(), level + levelChange(portal)))
                .orElseGet(() -> on(move.from(tile), level));
    }

    @Override
    public boolean isWon() {
        return level == 0 && maze.isEnd(tile);
    }

    @Override
    public Optional<List<Move>> bestWay(Context context) {
        return new HintSearch(context, this).bestWay();
    }

    @Override
    public Frame frame() {
        return MazePicture.of(this);
    }

    boolean isShut(Portal portal) {
        return level + levelChange(portal) < 0;
    }

    int levelChange(Portal portal) {
        if (!recursive) {
            return 0;
        }
        return portal.leadsDown() ? 1 : -1;
    }

    private Optional<Portal> portalEnteredBy(Move move) {
        return maze.portalsAt(tile).stream()
                .filter(portal -> portal.here().letter(1).equals(move.from(tile)))
                .findFirst();
    }

    private MazeScene on(Point nextTile, int nextLevel) {
        return new MazeScene(maze, recursive, nextTile, nextLevel, steps + 1, this);
    }
}
