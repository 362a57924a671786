package dev.tinsel.donut;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;

/**
 * Looks for a lost or doubled row, which would otherwise leave a valid maze with a wrong answer. The site's mazes
 * alternate rows of rooms with rows of walls, so their height is odd, and two rows of one kind never follow each other.
 */
final class MissingRowCheck {
    /** In a narrower maze, rows can alternate like that by chance. */
    private static final int LEAST_WIDTH = 15;

    private final Grid map;
    private final Ring ring;

    MissingRowCheck(Grid map, Ring ring) {
        this.map = map;
        this.ring = ring;
    }

    void checkForMissingRow() {
        Box outline = ring.outline();
        if (outline.width() < LEAST_WIDTH || outline.width() % 2 == 0) {
            return;
        }
        int fromTop = outline.top();
        while (fromTop < outline.bottom() && fits(fromTop, fromTop - outline.top())) {
            fromTop++;
        }
        int fromBottom = outline.bottom() - 1;
        while (fromBottom >= outline.top() && fits(fromBottom, outline.bottom() - 1 - fromBottom)) {
            fromBottom--;
        }
        if (fromBottom < fromTop && fromBottom > outline.top() && fromTop < outline.bottom() - 1) {
            throw map.error(
                    new Point(outline.left(), fromTop),
                    "A row seems to be missing or doubled near here: rooms and walls stop alternating."
                            + " Download the input again.");
        }
        map.warn(
                new Point(outline.left(), outline.bottom() - 1),
                "The maze has an even number of rows, unlike the site's. If it is your input, a row is missing.");
    }

    /** Odd rows are open in every odd column, and even rows are walled in every even one. */
    private boolean fits(int y, int index) {
        int parity = index % 2;
        for (int x = ring.outline().left() + parity; x < ring.outline().right(); x += 2) {
            if (ring.contains(new Point(x, y)) && (map.at(x, y) == Maze.OPEN) != (parity == 1)) {
                return false;
            }
        }
        return true;
    }
}
