package dev.tinsel.donut;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The rules, one tile and level at a time, on the text of a maze with two-letter labels. */
final class BruteForce {
    record State(Point tile, int level) {}

    private final List<String> rows;
    private final Map<String, List<Point>> tilesByLabel = new HashMap<>();
    private final boolean recursive;

    BruteForce(String maze, int part) {
        rows = maze.lines().toList();
        recursive = part == 2;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                Point tile = new Point(x, y);
                for (Direction direction : Direction.values()) {
                    if (at(tile) == '.' && Character.isLetter(at(tile.step(direction)))) {
                        tilesByLabel
                                .computeIfAbsent(label(tile, direction), label -> new ArrayList<>())
                                .add(tile);
                    }
                }
            }
        }
    }

    State start() {
        return new State(tilesByLabel.get("AA").get(0), 0);
    }

    State end() {
        return new State(tilesByLabel.get("ZZ").get(0), 0);
    }

    Optional<State> after(State state, Direction direction) {
        Point next = state.tile().step(direction);
        if (!Character.isLetter(at(next))) {
            return at(next) == '.' ? Optional.of(new State(next, state.level())) : Optional.empty();
        }
        boolean outer = next.x() < 2
                || next.y() < 2
                || next.y() > rows.size() - 3
                || next.x() > rows.get(0).length() - 3;
        int level = recursive ? state.level() + (outer ? -1 : 1) : 0;
        return tilesByLabel.get(label(state.tile(), direction)).stream()
                .filter(twin -> !twin.equals(state.tile()) && level >= 0)
                .map(twin -> new State(twin, level))
                .findFirst();
    }

    /** No best route is deeper than there are pairs of portals. */
    OptionalLong steps(State from) {
        int deepest = from.level() + tilesByLabel.size() * tilesByLabel.size();
        Map<State, Integer> steps = new HashMap<>(Map.of(from, 0));
        for (Deque<State> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            State state = queue.remove();
            if (state.equals(end())) {
                return OptionalLong.of(steps.get(state));
            }
            for (Direction direction : Direction.values()) {
                after(state, direction)
                        .filter(next ->
                                next.level() <= deepest && steps.putIfAbsent(next, steps.get(state) + 1) == null)
                        .ifPresent(queue::add);
            }
        }
        return OptionalLong.empty();
    }

    private String label(Point tile, Direction direction) {
        String outwards = "" + at(tile.step(direction)) + at(tile.step(direction, 2));
        boolean backwards = direction == Direction.UP || direction == Direction.LEFT;
        return backwards ? new StringBuilder(outwards).reverse().toString() : outwards;
    }

    private char at(Point point) {
        return rows.get(point.y()).charAt(point.x());
    }
}
