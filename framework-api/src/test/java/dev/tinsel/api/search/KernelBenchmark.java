package dev.tinsel.api.search;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The searches of docs/performance.md, written as a user would write them. Most return their least cost. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class KernelBenchmark {
    private static final int ROOMS = 4000;
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};
    private static final int[][] AXES = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

    private final Search search = Context.create().search();

    private record Spot(int x, int y) {}

    private record Cart(int x, int y, int heading, int run) {}

    private record Cell(int x, int y, int z) {}

    /** Dijkstra across 500 by 500 cells that cost 1 to 9. */
    @Benchmark
    public long cave() {
        return crossCave(9);
    }

    /** The same with costs of up to nine million. */
    @Benchmark
    public long millions() {
        return crossCave(9_000_000);
    }

    private long crossCave(int mostCost) {
        WeightedGraph<Spot> steps = (spot, next) -> {
            for (int way = 0; way < 4; way++) {
                int x = spot.x + DX[way];
                int y = spot.y + DY[way];
                if (within(x, y, 500)) {
                    next.accept(new Spot(x, y), 1 + noise(y * 500 + x) % mostCost);
                }
            }
        };
        return search.from(new Spot(0, 0))
                .dijkstra(steps)
                .costTo(spot -> spot.x == 499 && spot.y == 499)
                .orElseThrow();
    }

    /** The same over points. */
    @Benchmark
    public long field() {
        WeightedGraph<Point> steps = (point, next) -> {
            for (int way = 0; way < 4; way++) {
                int x = point.x() + DX[way];
                int y = point.y() + DY[way];
                if (within(x, y, 500)) {
                    next.accept(new Point(x, y), 1 + noise(y * 500 + x) % 9);
                }
            }
        };
        return search.from(new Point(0, 0))
                .dijkstra(steps)
                .costTo(new Point(499, 499)::equals)
                .orElseThrow();
    }

    /** Dijkstra across 141 by 141 cells, for a cart that runs 4 to 10 cells before it turns. */
    @Benchmark
    public long cart() {
        WeightedGraph<Cart> steps = (cart, next) -> {
            for (int way = 0; way < 4; way++) {
                boolean straight = way == cart.heading;
                boolean allowed = straight ? cart.run < 10 : cart.run == 0 || cart.run >= 4;
                int x = cart.x + DX[way];
                int y = cart.y + DY[way];
                if (allowed && way != (cart.heading + 2) % 4 && within(x, y, 141)) {
                    next.accept(new Cart(x, y, way, straight ? cart.run + 1 : 1), 1 + noise(y * 141 + x) % 9);
                }
            }
        };
        return search.from(new Cart(0, 0, 0, 0))
                .dijkstra(steps)
                .costTo(cart -> cart.x == 140 && cart.y == 140 && cart.run >= 4)
                .orElseThrow();
    }

    /** Breadth-first through a million cells, a tenth of which are shut, though none near the two ends. */
    @Benchmark
    public long cube() {
        Graph<Cell> steps = (cell, next) -> {
            for (int[] axis : AXES) {
                int x = cell.x + axis[0];
                int y = cell.y + axis[1];
                int z = cell.z + axis[2];
                boolean nearAnEnd = x + y + z < 6 || x + y + z > 290;
                if (within(x, y, 100) && within(z, z, 100) && (nearAnEnd || noise((x * 100 + y) * 100 + z) % 10 != 0)) {
                    next.accept(new Cell(x, y, z));
                }
            }
        };
        return search.from(new Cell(0, 0, 0))
                .bfs(steps)
                .costTo(cell -> cell.x + cell.y + cell.z == 297)
                .orElseThrow();
    }

    /** Breadth-first over the eight-tile sliding puzzle, packed four bits to a tile. */
    @Benchmark
    public long tiles() {
        PackedGraph slides = (board, next) -> {
            int gap = 0;
            while (((board >> (4 * gap)) & 15) != 0) {
                gap++;
            }
            for (int way = 0; way < 4; way++) {
                int x = gap % 3 + DX[way];
                int y = gap / 3 + DY[way];
                if (within(x, y, 3)) {
                    int from = 4 * (y * 3 + x);
                    long tile = (board >> from) & 15;
                    next.accept(board ^ (tile << from) ^ (tile << (4 * gap)));
                }
            }
        };
        return search.fromPacked(0x103452768L)
                .bfs(slides)
                .costTo(board -> board == 0x087654321L)
                .orElseThrow();
    }

    /** Breadth-first over a million Longs whose halves are x and y, and which therefore share 1,024 hashes. */
    @Benchmark
    public long longs() {
        Graph<Long> steps = (both, next) -> {
            for (int way = 0; way < 4; way++) {
                int x = (int) (both >> 32) + DX[way];
                int y = both.intValue() + DY[way];
                if (within(x, y, 1000)) {
                    next.accept((long) x << 32 | y);
                }
            }
        };
        return search.from(0L)
                .bfs(steps)
                .costTo(both -> both == (999L << 32 | 999))
                .orElseThrow();
    }

    /** Breadth-first over the 65,536 ways to light a grid of 4 by 4 lamps, one lamp at a time. */
    @Benchmark
    public long grids() {
        Graph<Grid> switches = (lamps, next) -> {
            for (Point lamp : lamps.points()) {
                next.accept(lamps.with(lamp, lamps.at(lamp) == '#' ? '.' : '#'));
            }
        };
        return search.from(Grid.of(4, 4, lamp -> '.'))
                .bfs(switches)
                .costTo(Grid.of(4, 4, lamp -> '#')::equals)
                .orElseThrow();
    }

    /** Many small searches: breadth-first through each of 4,000 rooms of 8 by 8 cells. Returns the sum of all costs. */
    @Benchmark
    public long rooms() {
        long sum = 0;
        for (int i = 0; i < ROOMS; i++) {
            int room = i;
            sum += sum(search.from(new Spot(0, 0))
                    .bfs((spot, next) -> neighbours(spot, room).forEach(next))
                    .costs());
        }
        return sum;
    }

    /** The same without the kernel, as the loop that people write. */
    @Benchmark
    public long roomsByPlainLoop() {
        long sum = 0;
        for (int room = 0; room < ROOMS; room++) {
            Map<Spot, Long> costs = new HashMap<>(Map.of(new Spot(0, 0), 0L));
            Deque<Spot> queue = new ArrayDeque<>(costs.keySet());
            while (!queue.isEmpty()) {
                Spot spot = queue.remove();
                long cost = costs.get(spot) + 1;
                for (Spot next : neighbours(spot, room)) {
                    if (costs.putIfAbsent(next, cost) == null) {
                        queue.add(next);
                    }
                }
            }
            sum += sum(costs);
        }
        return sum;
    }

    private static List<Spot> neighbours(Spot spot, int room) {
        List<Spot> open = new ArrayList<>(4);
        for (int way = 0; way < 4; way++) {
            int x = spot.x + DX[way];
            int y = spot.y + DY[way];
            if (within(x, y, 8) && (x * 7 + y * 13 + room) % 5 != 0) {
                open.add(new Spot(x, y));
            }
        }
        return open;
    }

    private static long sum(Map<Spot, Long> costs) {
        long sum = 0;
        for (long cost : costs.values()) {
            sum += cost;
        }
        return sum;
    }

    private static boolean within(int x, int y, int side) {
        return x >= 0 && y >= 0 && x < side && y < side;
    }

    private static int noise(int index) {
        int hash = index * 0x9E3779B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        return (hash ^ (hash >>> 13)) >>> 1;
    }
}
