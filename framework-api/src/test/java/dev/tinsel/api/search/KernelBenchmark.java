package dev.tinsel.api.search;

import dev.tinsel.api.Context;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Corner to corner on a square of cells that cost 1 to 9 to enter. JGraphT's graph is built beforehand, outside the
 * timing; the kernel makes its states as it goes. Records meet the same plain record, and packed states meet Integer vertices.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class KernelBenchmark {
    private static final int SIDE = 300;
    private static final Cell FIRST = new Cell(0, 0);
    private static final Cell LAST = new Cell(SIDE - 1, SIDE - 1);
    private static final long LAST_PACKED = SIDE * SIDE - 1;

    private record Cell(int x, int y) {}

    private final int[] costs = new Random(1).ints(SIDE * SIDE, 1, 10).toArray();
    private final Search search = Context.create().search();
    private final SimpleDirectedWeightedGraph<Cell, DefaultWeightedEdge> built =
            new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);

    private final SimpleDirectedWeightedGraph<Integer, DefaultWeightedEdge> numbered =
            new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);

    @Setup
    public void build() {
        List<Cell> cells = IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> new Cell(i % SIDE, i / SIDE))
                .toList();
        cells.forEach(built::addVertex);
        List<Integer> numbers = IntStream.range(0, SIDE * SIDE).boxed().toList();
        numbers.forEach(numbered::addVertex);
        for (Integer from : numbers) {
            packedEdges(
                    from, (to, cost) -> numbered.setEdgeWeight(numbered.addEdge(from, numbers.get((int) to)), cost));
        }
        for (Cell from : cells) {
            edges(from, (to, cost) -> built.setEdgeWeight(built.addEdge(from, cells.get(to.y * SIDE + to.x)), cost));
        }
    }

    private void edges(Cell from, ObjLongConsumer<Cell> next) {
        int cell = from.y * SIDE + from.x;
        if (from.x > 0) {
            next.accept(new Cell(from.x - 1, from.y), costs[cell - 1]);
        }
        if (from.x < SIDE - 1) {
            next.accept(new Cell(from.x + 1, from.y), costs[cell + 1]);
        }
        if (from.y > 0) {
            next.accept(new Cell(from.x, from.y - 1), costs[cell - SIDE]);
        }
        if (from.y < SIDE - 1) {
            next.accept(new Cell(from.x, from.y + 1), costs[cell + SIDE]);
        }
    }

    private void packedEdges(long from, PackedWeightedGraph.Edges next) {
        int cell = (int) from;
        if (cell % SIDE > 0) {
            next.accept(cell - 1, costs[cell - 1]);
        }
        if (cell % SIDE < SIDE - 1) {
            next.accept(cell + 1, costs[cell + 1]);
        }
        if (cell >= SIDE) {
            next.accept(cell - SIDE, costs[cell - SIDE]);
        }
        if (cell < SIDE * SIDE - SIDE) {
            next.accept(cell + SIDE, costs[cell + SIDE]);
        }
    }

    private void packedSteps(long from, LongConsumer next) {
        packedEdges(from, (to, cost) -> next.accept(to));
    }

    @Benchmark
    public long bfsJGraphT() {
        return new BFSShortestPath<>(built).getPath(FIRST, LAST).getLength();
    }

    @Benchmark
    public long bfsJGraphTIntegers() {
        return new BFSShortestPath<>(numbered).getPath(0, (int) LAST_PACKED).getLength();
    }

    @Benchmark
    public long bfsRecords() {
        Graph<Cell> steps = (from, next) -> edges(from, (to, cost) -> next.accept(to));
        return search.from(FIRST).bfs(steps).routeTo(LAST::equals).orElseThrow().cost();
    }

    @Benchmark
    public long bfsPacked() {
        return routeCost(search.fromPacked(0).bfs(this::packedSteps));
    }

    @Benchmark
    public long bfsDense() {
        return routeCost(search.fromPacked(0).dense(SIDE * SIDE).bfs(this::packedSteps));
    }

    @Benchmark
    public long dijkstraJGraphT() {
        return (long) new DijkstraShortestPath<>(built).getPath(FIRST, LAST).getWeight();
    }

    @Benchmark
    public long dijkstraJGraphTIntegers() {
        return (long) new DijkstraShortestPath<>(numbered)
                .getPath(0, (int) LAST_PACKED)
                .getWeight();
    }

    @Benchmark
    public long dijkstraRecords() {
        return search.from(FIRST)
                .dijkstra(this::edges)
                .routeTo(LAST::equals)
                .orElseThrow()
                .cost();
    }

    @Benchmark
    public long dijkstraPacked() {
        return routeCost(search.fromPacked(0).dijkstra(this::packedEdges));
    }

    @Benchmark
    public long dijkstraDense() {
        return routeCost(search.fromPacked(0).dense(SIDE * SIDE).dijkstra(this::packedEdges));
    }

    private static long routeCost(PackedRoutes routes) {
        return routes.routeTo(cell -> cell == LAST_PACKED).orElseThrow().cost();
    }
}
