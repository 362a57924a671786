package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tinsel.api.Context;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AcyclicTest {
    private final Search search = Context.create().search();

    @Test
    void theCountIsThatOfTheRoutesListedOneByOne() {
        Random random = new Random(14);
        for (int trial = 0; trial < 2000; trial++) {
            Digraph graph = Digraph.randomAcyclic(random);
            assertThat(search.fromAll(graph.starts()).acyclic(graph).countTo(graph.goals()::contains))
                    .as("%s", graph)
                    .isEqualTo(graph.routes().size());
        }
    }

    @Test
    void withoutARouteTheCountIsZero() {
        assertThat(search.from(1).acyclic(upTo(9)).countTo(n -> n == 0)).isZero();
    }

    @Test
    void aCountMayOutgrowALongAndGoalsMayBoundAnEndlessGraph() {
        Graph<String> twoWays = (state, next) -> {
            int level = Integer.parseInt(state.substring(1)) + 1;
            next.accept("L" + level);
            next.accept("R" + level);
        };
        assertThat(search.from("L0").acyclic(twoWays).countTo(state -> state.endsWith("200")))
                .isEqualTo(BigInteger.TWO.pow(200));
    }

    @Test
    void theOrderAlwaysTakesTheLeastStateThatWaitsForNoOther() {
        Random random = new Random(14);
        for (int trial = 0; trial < 2000; trial++) {
            Digraph graph = Digraph.randomAcyclic(random);
            Set<Integer> left = search.fromAll(graph.starts()).bfs(graph).states();
            List<Integer> expected = new ArrayList<>();
            while (!left.isEmpty()) {
                expected.add(left.stream()
                        .filter(to -> left.stream()
                                .noneMatch(from -> graph.edges().get(from).contains(to)))
                        .min(Comparator.reverseOrder())
                        .orElseThrow());
                left.removeAll(expected);
            }
            assertThat(search.fromAll(graph.starts()).acyclic(graph).order(Comparator.reverseOrder()))
                    .as("%s", graph)
                    .isEqualTo(expected);
        }
    }

    @Test
    void everyCycleIsRefusedAndTheOneShownIsReal() {
        Random random = new Random(14);
        for (int trial = 0; trial < 2000; trial++) {
            Digraph graph = Digraph.random(random);
            Start<Integer> start = search.fromAll(graph.starts());
            boolean cyclic = start.bfs(graph).states().stream()
                    .anyMatch(state -> search.fromAll(graph.edges().get(state))
                            .bfs(graph)
                            .states()
                            .contains(state));
            Throwable refusal = catchThrowable(() -> start.acyclic(graph).order(Comparator.naturalOrder()));
            assertThat(refusal != null).as("%s", graph).isEqualTo(cyclic);
            if (cyclic) {
                List<Integer> shown = Stream.of(refusal.getMessage()
                                .split("[:.]", -1)[1]
                                .strip()
                                .split(" -> "))
                        .map(Integer::valueOf)
                        .toList();
                assertThat(shown).hasSizeGreaterThan(1).endsWith(shown.get(0));
                for (int i = 1; i < shown.size(); i++) {
                    assertThat(graph.edges().get(shown.get(i - 1))).contains(shown.get(i));
                }
            }
        }
    }

    @Test
    void aLongCycleIsShortenedAndOneBehindTheGoalIsNoMatter() {
        Start.Acyclic<Integer> ring = search.from(0).acyclic((n, next) -> next.accept((n + 1) % 1000));
        assertThat(ring.countTo(n -> n == 999)).isOne();
        assertThatThrownBy(() -> ring.countTo(n -> false))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("cycle: 0 -> 1 -> 2")
                .hasMessageContaining("9 -> 10 -> (989 more) -> 0.");
    }

    private static Graph<Integer> upTo(int last) {
        return (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= last).forEach(next);
    }
}
