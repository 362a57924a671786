package dev.tinsel.donut;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Role;
import java.util.List;
import java.util.stream.Collectors;

/** Draws the level that a walker is on. */
final class MazePicture {
    private static final int TRAIL_STEPS = 2000;

    private MazePicture() {}

    static Frame of(MazeScene scene) {
        Maze maze = scene.maze();
        Frame.Builder frame = Frame.of(maze.map()).fact("Steps", scene.steps());
        if (scene.recursive()) {
            frame.fact("Level", scene.level());
        }
        drawTrail(frame, scene);
        for (int y = 0; y < maze.map().height(); y++) {
            for (int x = 0; x < maze.map().width(); x++) {
                if (Character.isLetter(maze.map().at(x, y))) {
                    frame.put(new Point(x, y), Character.toUpperCase(maze.map().at(x, y)), Role.MARGIN);
                }
            }
        }
        maze.portals().values().forEach(portals -> portals.forEach(portal -> drawPortal(frame, scene, portal)));
        frame.put(maze.end(), 'X', scene.level() == 0 ? Role.GOAL : Role.SHUT);
        if (scene.level() > 0) {
            frame.put(maze.start(), 'x', Role.SHUT);
        }
        List<Portal> underfoot = maze.portalsAt(scene.tile());
        if (!underfoot.isEmpty()) {
            frame.fact(
                    "Portal",
                    underfoot.stream().map(portal -> describe(scene, portal)).collect(Collectors.joining("; ")));
        }
        return frame.put(scene.tile(), '@', Role.PLAYER).build();
    }

    private static void drawTrail(Frame.Builder frame, MazeScene scene) {
        MazeScene past = scene.previous();
        for (; past != null && scene.steps() - past.steps() < TRAIL_STEPS; past = past.previous()) {
            if (past.level() == scene.level()) {
                frame.put(past.tile(), '*', Role.TRAIL);
            }
        }
    }

    private static void drawPortal(Frame.Builder frame, MazeScene scene, Portal portal) {
        Point tile = portal.here().tile();
        frame.link(tile, portal.farEnd());
        if (scene.isShut(portal)) {
            frame.put(tile, 'x', Role.SHUT);
        } else if (portal.leadsDown()) {
            frame.put(tile, scene.recursive() ? '+' : 'o', Role.INNER_PORTAL);
        } else {
            frame.put(tile, scene.recursive() ? '-' : 'o', Role.OUTER_PORTAL);
        }
    }

    /** Says which way a portal lies and where it leads, in words that are as true of a replay as of a game. */
    private static String describe(MazeScene scene, Portal portal) {
        String name = portal.here().label() + " (" + compassPoint(portal.here().outwards()) + ")";
        if (scene.isShut(portal)) {
            return name + " is shut";
        }
        MazeScene before = scene.previous();
        boolean cameThrough = before != null && before.tile().equals(portal.farEnd());
        String where = scene.recursive()
                ? "level " + (scene.level() + scene.levelChange(portal))
                : "the other " + portal.here().label();
        return name + (cameThrough ? " leads back to " : " leads to ") + where;
    }

    /** Up and down would read as levels. */
    private static String compassPoint(Direction direction) {
        return switch (direction) {
            case UP -> "north";
            case RIGHT -> "east";
            case DOWN -> "south";
            case LEFT -> "west";
        };
    }
}
