package y2025;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.tools.DisjointSets;
import dev.tinsel.api.tools.Pairs;
import dev.tinsel.api.tools.Point3;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Kruskal's algorithm: all pairs of points in three dimensions, the closest first, joined into disjoint sets. */
class Day08 {
    record Cable(Point3 one, Point3 other, long squaredLength) implements Comparable<Cable> {
        Cable(Point3 one, Point3 other) {
            this(one, other, one.squaredDistanceTo(other));
        }

        @Override
        public int compareTo(Cable that) {
            return Long.compare(squaredLength, that.squaredLength);
        }
    }

    private final DisjointSets<Point3> circuits;
    /** Few of the cables are ever needed, so a heap is quicker than sorting them all. */
    private final Queue<Cable> cables;

    Day08(Input input) {
        List<Point3> boxes = input.linesAs(Point3.class);
        circuits = new DisjointSets<>(boxes);
        if (circuits.count() < 2) {
            throw input.error("Expected at least two junction boxes.");
        }
        cables = new PriorityQueue<>(Pairs.of(boxes, Cable::new).toList());
    }

    long part1(Context context) {
        for (long left = context.option("connections", 1000); left > 0 && !cables.isEmpty(); left--) {
            connectClosest();
        }
        return circuits.sets().stream()
                .map(circuit -> (long) circuit.size())
                .sorted(Comparator.reverseOrder())
                .limit(3)
                .reduce(1L, Math::multiplyExact);
    }

    long part2() {
        Cable last;
        do {
            last = connectClosest();
        } while (circuits.count() > 1);
        return (long) last.one().x() * last.other().x();
    }

    private Cable connectClosest() {
        Cable cable = cables.remove();
        circuits.union(cable.one(), cable.other());
        return cable;
    }
}
