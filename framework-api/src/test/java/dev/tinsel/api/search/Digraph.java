package dev.tinsel.api.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small random graph with starts and goals, whose routes can be listed one by one. Edges and starts may repeat. */
record Digraph(List<List<Integer>> edges, List<Integer> starts, Set<Integer> goals) implements Graph<Integer> {
    /** Sparse enough for corridors and dead ends, with a share of two-way edges that differs from graph to graph. */
    static Digraph random(Random random) {
        int size = 1 + random.nextInt(14);
        Digraph graph = withoutEdges(random, size);
        double twoWay = random.nextInt(4) / 3.0;
        for (int edges = random.nextInt(2 * size + 1); edges > 0; edges--) {
            int from = random.nextInt(size);
            int to = random.nextInt(size);
            graph.edges.get(from).add(to);
            if (random.nextDouble() < twoWay) {
                graph.edges.get(to).add(from);
            }
        }
        return graph;
    }

    static Digraph randomAcyclic(Random random) {
        int size = 1 + random.nextInt(12);
        Digraph graph = withoutEdges(random, size);
        int[] ranks = random.ints(size, 0, size).toArray();
        for (int edges = random.nextInt(8 * size); edges > 0; edges--) {
            int from = random.nextInt(size);
            int to = random.nextInt(size);
            if (ranks[from] < ranks[to]) {
                graph.edges.get(from).add(to);
            }
        }
        return graph;
    }

    private static Digraph withoutEdges(Random random, int size) {
        return new Digraph(
                Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList(),
                random.ints(1 + random.nextInt(3), 0, size).boxed().toList(),
                random.ints(1 + random.nextInt(2), 0, size).boxed().collect(Collectors.toSet()));
    }

    @Override
    public void successors(Integer state, Consumer<Integer> next) {
        edges.get(state).forEach(next);
    }

    /** Lists the distinct routes that visit no state twice and end at their first goal. */
    static <S> Set<List<S>> routes(Graph<S> graph, List<S> starts, Set<S> goals) {
        return starts.stream()
                .flatMap(start -> extensions(graph, List.of(start), goals))
                .collect(Collectors.toSet());
    }

    Set<List<Integer>> routes() {
        return routes(this, starts, goals);
    }

    private static <S> Stream<List<S>> extensions(Graph<S> graph, List<S> route, Set<S> goals) {
        S last = route.get(route.size() - 1);
        if (goals.contains(last)) {
            return Stream.of(route);
        }
        Stream.Builder<S> next = Stream.builder();
        graph.successors(last, next);
        return next.build()
                .distinct()
                .filter(state -> !route.contains(state))
                .flatMap(state -> extensions(
                        graph, Stream.concat(route.stream(), Stream.of(state)).toList(), goals));
    }
}
