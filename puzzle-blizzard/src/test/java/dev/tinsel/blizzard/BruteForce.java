package dev.tinsel.blizzard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The rules, one state at a time, on the text of a valley. It shares nothing with the solver. */
final class BruteForce {
    record State(int x, int y, int legsDone, int minute) {}

    private final List<String> rows;
    private final int width;
    private final int height;

    BruteForce(String valley) {
        rows = valley.lines().toList();
        width = rows.get(0).length() - 2;
        height = rows.size() - 2;
    }

    State start() {
        return new State(rows.get(0).indexOf('.'), 0, 0, 0);
    }

    Optional<State> after(State state, String move) {
        int x = state.x() + (move.equals("Right") ? 1 : 0) - (move.equals("Left") ? 1 : 0);
        int y = state.y() + (move.equals("Down") ? 1 : 0) - (move.equals("Up") ? 1 : 0);
        int minute = state.minute() + 1;
        if (y < 0 || y > height + 1 || rows.get(y).charAt(x) == '#' || (y > 0 && y <= height && isHit(x, y, minute))) {
            return Optional.empty();
        }
        boolean arrived = y == (state.legsDone() % 2 == 0 ? height + 1 : 0);
        return Optional.of(new State(x, y, state.legsDone() + (arrived ? 1 : 0), minute));
    }

    private boolean isHit(int x, int y, int minute) {
        return at(x - minute, y) == '>'
                || at(x + minute, y) == '<'
                || at(x, y - minute) == 'v'
                || at(x, y + minute) == '^';
    }

    private char at(int x, int y) {
        return rows.get(1 + Math.floorMod(y - 1, height)).charAt(1 + Math.floorMod(x - 1, width));
    }

    OptionalLong arrival(State from, int legs) {
        Set<State> seen = new HashSet<>();
        for (Deque<State> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            State state = queue.remove();
            if (state.legsDone() == legs) {
                return OptionalLong.of(state.minute());
            }
            for (String move : List.of("Up", "Down", "Left", "Right", "Wait")) {
                after(state, move)
                        .filter(next -> seen.add(
                                new State(next.x(), next.y(), next.legsDone(), next.minute() % (width * height))))
                        .ifPresent(queue::add);
            }
        }
        return OptionalLong.empty();
    }
}
