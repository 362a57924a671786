package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ComponentsTest {
    private final Search search = Context.create().search();

    @Test
    void theSetsAreThoseThatGrowFromEachStartAlongEdgesInEitherDirection() {
        Random random = new Random(14);
        for (int trial = 0; trial < 2000; trial++) {
            Digraph graph = Digraph.random(random);
            Set<Integer> reached = search.fromAll(graph.starts()).bfs(graph).states();
            List<Set<Integer>> expected = graph.starts().stream()
                    .map(start -> grown(start, reached, graph))
                    .distinct()
                    .toList();
            assertThat(search.fromAll(graph.starts()).components(graph))
                    .as("%s", graph)
                    .isEqualTo(expected);
        }
    }

    private static Set<Integer> grown(int start, Set<Integer> reached, Digraph graph) {
        Set<Integer> set = new HashSet<>(Set.of(start));
        for (int round = 0; round < reached.size(); round++) {
            for (int from : reached) {
                for (int to : graph.edges().get(from)) {
                    if (set.contains(from) || set.contains(to)) {
                        set.addAll(List.of(from, to));
                    }
                }
            }
        }
        return set;
    }

    @Test
    void withoutStepsEachStartIsAloneAndWithoutStartsThereAreNoSets() {
        Graph<String> noSteps = (state, next) -> {};
        assertThat(search.fromAll(List.of("b", "a", "b")).components(noSteps))
                .containsExactly(Set.of("b"), Set.of("a"));
        assertThat(search.fromAll(List.<String>of()).components(noSteps)).isEmpty();
    }
}
