import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.Arrays;

/** Looking in eight directions. Off the grid there are only spaces, so no bounds are checked. */
class Day04 {
    private final Grid letters;

    Day04(Grid letters) {
        this.letters = letters;
    }

    long part1() {
        return letters.findAll("X").stream()
                .flatMap(x -> x.around().stream().filter(m -> spellsMas(m, m.minus(x))))
                .count();
    }

    long part2() {
        return letters.findAll("A").stream()
                .filter(a -> diagonalsThrough(a) == 2)
                .count();
    }

    private boolean spellsMas(Point m, Point way) {
        return letters.at(m) == 'M' && letters.at(m.plus(way)) == 'A' && letters.at(m.plus(way.times(2))) == 'S';
    }

    private long diagonalsThrough(Point a) {
        return Arrays.stream(Direction.values())
                .map(way -> way.offset().plus(way.turnRight().offset()))
                .filter(diagonal -> spellsMas(a.minus(diagonal), diagonal))
                .count();
    }
}
