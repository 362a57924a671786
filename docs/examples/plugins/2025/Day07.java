import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Counter;

/** Counting things. Timelines in one column have the same future, so only their number matters. */
class Day07 {
    record Outcome(int splits, long timelines) {}

    int part1(Grid manifold) {
        return fire(manifold).splits();
    }

    long part2(Grid manifold) {
        return fire(manifold).timelines();
    }

    private Outcome fire(Grid manifold) {
        Point start = manifold.requireOnly(".S^").find('S');
        Counter<Integer> beams = new Counter<>();
        beams.add(start.x());
        int splits = 0;
        for (int y = start.y() + 1; y < manifold.height(); y++) {
            Counter<Integer> below = new Counter<>();
            for (int x : beams.items()) {
                if (manifold.at(x, y) == '^') {
                    splits++;
                    below.add(x - 1, beams.get(x));
                    below.add(x + 1, beams.get(x));
                } else {
                    below.add(x, beams.get(x));
                }
            }
            beams = below;
        }
        return new Outcome(splits, beams.total());
    }
}
