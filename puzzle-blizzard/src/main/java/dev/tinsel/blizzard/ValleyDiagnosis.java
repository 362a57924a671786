package dev.tinsel.blizzard;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the likely cause when the parser refuses a map. The first flaw is often only a symptom, say of a cut-off
 * download.
 */
final class ValleyDiagnosis {
    private final Input input;
    private final Grid map;
    private final List<String> rows;

    ValleyDiagnosis(Input input, Grid map) {
        this.input = input;
        this.map = map;
        this.rows = map.toString().lines().map(String::strip).toList();
    }

    Optional<BadInputException> widerCause() {
        return anotherPuzzle()
                .or(this::overlap)
                .or(this::symbolsAndRows)
                .or(this::secondValley)
                .or(this::missingEnd);
    }

    private Optional<BadInputException> anotherPuzzle() {
        long walled = rows.stream()
                .filter(row -> row.startsWith("#") || isEndWall(row))
                .count();
        long mazeLike =
                rows.stream().filter(row -> !isEndWall(row) && walls(row) > 3).count();
        return 2 * walled <= rows.size() || 3 * mazeLike > rows.size()
                ? Optional.of(input.error("This does not look like a valley, which has walls all round and none inside."
                        + " Check that it is not another day's input."))
                : Optional.empty();
    }

    private Optional<BadInputException> overlap() {
        return map.findAll("234").stream()
                .filter(at -> at.y() > 0 && map.at(0, at.y()) == '#')
                .findFirst()
                .map(at -> map.error(
                        at,
                        "A digit stands for overlapping blizzards and hides their directions."
                                + " Use the input itself, not a picture of a later minute."));
    }

    private Optional<BadInputException> symbolsAndRows() {
        try {
            map.requireOnly("#.^>v<VEXex");
            return Optional.empty();
        } catch (BadInputException cause) {
            return Optional.of(cause);
        }
    }

    private Optional<BadInputException> secondValley() {
        return IntStream.range(2, rows.size() - 1)
                .filter(y -> isEndWall(rows.get(y)) && isEndWall(rows.get(y + 1)))
                .mapToObj(y -> map.error(
                        new Point(0, y + 1),
                        "A second wall follows the valley's end: the input seems to be pasted twice. Keep one copy."))
                .findFirst();
    }

    private Optional<BadInputException> missingEnd() {
        return IntStream.of(0, rows.size() - 1)
                .filter(y -> rows.get(y).length() > 3 && walls(rows.get(y)) <= 2)
                .mapToObj(y -> map.error(
                        new Point(1, y),
                        "The " + (y == 0 ? "top" : "bottom")
                                + " wall is missing: the input seems to be cut off. Download it again."))
                .findFirst();
    }

    private static boolean isEndWall(String row) {
        return walls(row) > 2 && walls(row) >= row.length() * 3L / 4;
    }

    private static long walls(String row) {
        return row.chars().filter(symbol -> symbol == '#').count();
    }
}
