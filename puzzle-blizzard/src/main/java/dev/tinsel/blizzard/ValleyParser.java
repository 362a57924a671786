package dev.tinsel.blizzard;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Drift;
import java.util.Map;

/** Reads a valley, and checks all that the search relies on: closed walls, one gap in each end, a clear floor. */
final class ValleyParser {
    private static final Map<Direction, String> BLIZZARDS =
            Map.of(Direction.UP, "^", Direction.RIGHT, ">", Direction.DOWN, "vV", Direction.LEFT, "<");
    private static final String FLOOR = ".^>vV<";
    private static final String AGAIN = " Correct it, or download the input again.";
    /** The height that goes with each width in the inputs that the site hands out. */
    private static final Map<Integer, Integer> USUAL_HEIGHT = Map.of(100, 35, 120, 25, 150, 20);

    private final Input input;
    private final Grid map;
    private final int right;
    private final int bottom;

    private ValleyParser(Input input) {
        this.input = input;
        map = input.grid();
        right = map.width() - 1;
        bottom = map.height() - 1;
    }

    static Valley parse(Input input) {
        return new ValleyParser(input).valley();
    }

    private Valley valley() {
        if (right < 2 || bottom < 2) {
            throw explain(map.error(new Point(0, bottom), "This is too small for a valley: it seems to be cut off."));
        }
        Grid floor = map.crop(new Point(1, 1), right - 1, bottom - 1);
        try {
            Point entrance = new Point(gap(0, "Ee", "entrance") - 1, -1);
            checkSides();
            checkFloor(floor);
            Point exit = new Point(gap(bottom, "Xx", "exit") - 1, floor.height());
            warnOfUnusualHeight(floor);
            return new Valley(Drift.of(floor, BLIZZARDS), entrance, exit);
        } catch (BadInputException flaw) {
            throw explain(flaw);
        }
    }

    /** Returns the column of the one gap in the top or bottom wall. */
    private int gap(int y, String markers, String name) {
        int gap = -1;
        for (int x = 0; x <= right; x++) {
            char symbol = map.at(x, y);
            if (symbol == '#') {
                continue;
            }
            Point at = new Point(x, y);
            if (x == 0 || x == right || (symbol != '.' && markers.indexOf(symbol) < 0)) {
                throw map.error(at, "'" + symbol + "' stands in the wall that holds the " + name + "." + AGAIN);
            }
            if (gap >= 0) {
                throw map.error(at, "This wall has a second gap, but a valley has one " + name + "." + AGAIN);
            }
            gap = x;
        }
        if (gap < 0) {
            throw map.error(new Point(1, y), "This wall has no gap for the " + name + "." + AGAIN);
        }
        return gap;
    }

    private void checkSides() {
        for (int y = 1; y < bottom; y++) {
            if (map.at(0, y) != '#' || map.at(right, y) != '#') {
                throw map.error(new Point(map.at(0, y) == '#' ? right : 0, y), "The side wall has a hole." + AGAIN);
            }
        }
    }

    private void checkFloor(Grid floor) {
        int cell = floor.cellsOf(FLOOR).nextClearBit(0);
        if (cell < floor.width() * floor.height()) {
            Point at = floor.pointOf(cell);
            String found = floor.at(at) == '#' ? "A wall" : "'" + floor.at(at) + "'";
            throw floor.error(at, found + " stands inside the valley, where only ground and blizzards can." + AGAIN);
        }
    }

    private void warnOfUnusualHeight(Grid floor) {
        Integer usual = USUAL_HEIGHT.get(floor.width());
        if (usual != null && Math.abs(usual - floor.height()) == 1) {
            input.warn("The site's valleys of this width have " + usual + " rows inside, but this one has "
                    + floor.height() + ". If it is your input, a row is missing or doubled.");
        }
    }

    private BadInputException explain(BadInputException firstFlaw) {
        return new ValleyDiagnosis(input, map).widerCause().orElse(firstFlaw);
    }
}
