package y2023;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;

/** Grids as states: a billion spins, of which only those up to the first repeat are made. */
class Day14 {
    /** Turned so that north is on the left, and rocks roll along rows. */
    private final Grid platform;

    Day14(Grid map) {
        platform = map.requireOnly("O#.").turnLeft();
    }

    int part1() {
        return load(tilt(platform));
    }

    int part2(Context context) {
        return load(context.search().from(platform).iterate(this::spin).after(1_000_000_000));
    }

    private Grid spin(Grid rocks) {
        for (int side = 0; side < 4; side++) {
            rocks = tilt(rocks).turnRight();
        }
        return rocks;
    }

    private Grid tilt(Grid rocks) {
        char[][] rows = rocks.toArray();
        for (char[] row : rows) {
            int free = 0;
            for (int x = 0; x < row.length; x++) {
                if (row[x] == '#') {
                    free = x + 1;
                } else if (row[x] == 'O') {
                    row[x] = '.';
                    row[free++] = 'O';
                }
            }
        }
        return Grid.of(rows);
    }

    private int load(Grid rocks) {
        return rocks.findAll("O").stream()
                .mapToInt(rock -> rocks.width() - rock.x())
                .sum();
    }
}
