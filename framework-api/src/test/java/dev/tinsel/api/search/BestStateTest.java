package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BestStateTest {
    private final Search search = Context.create().search();

    private static Set<Integer> reachable(Digraph graph, List<Integer> starts) {
        Set<Integer> found = new HashSet<>(starts);
        for (int round = 0; round < graph.edges().size(); round++) {
            List.copyOf(found).forEach(state -> graph.successors(state, found::add));
        }
        return found;
    }

    private static long highest(long[] scores, Set<Integer> states) {
        return states.stream().mapToLong(state -> scores[state]).max().orElseThrow();
    }

    /** The graphs have loops, and the bounds are exact, loose by any amount from state to state, or absent. */
    @Test
    void agreesWithBruteForceAndExpandsOnlyWhatMightBeBest() {
        Random random = new Random(25);
        for (int round = 0; round < 3000; round++) {
            Digraph graph = Digraph.random(random);
            long[] scores = random.longs(graph.edges().size(), -9, round % 2 == 0 ? 9 : -3)
                    .toArray();
            long[] bounds = new long[scores.length];
            int slack = 1 + random.nextInt(3) * 6;
            Arrays.setAll(
                    bounds,
                    state -> random.nextInt(8) == 0
                            ? Long.MAX_VALUE
                            : highest(scores, reachable(graph, List.of(state))) + random.nextInt(slack));
            Set<Integer> all = reachable(graph, graph.starts());
            long expected = highest(scores, all);
            List<Integer> expanded = new ArrayList<>();
            Search counted = Context.create().search();
            Start.BranchAndBound<Integer> best = counted.fromAll(graph.starts())
                    .branchAndBound(
                            (state, next) -> {
                                expanded.add(state);
                                graph.successors(state, next);
                            },
                            state -> bounds[state]);

            assertThat(best.bestScore(state -> scores[state]))
                    .as("round %d", round)
                    .isEqualTo(expected);
            assertThat(expanded)
                    .doesNotHaveDuplicates()
                    .hasSize((int) counted.statesExpanded())
                    .allMatch(state -> bounds[state] >= expected);
            assertThat(best.bestState(state -> scores[state])).isIn(all).matches(state -> scores[state] == expected);
        }
    }

    @Test
    void endsAmongEndlessStatesEvenIfTheFirstStepLeadsAstray() {
        Graph<Integer> outwards = (n, next) ->
                Stream.of(n - 1, n + 1).filter(to -> Math.abs(to) > Math.abs(n)).forEach(next);
        assertThat(search.from(0)
                        .branchAndBound(outwards, n -> 100 - Math.abs(n))
                        .bestState(n -> n == 30 ? 70 : -Math.abs(n) - 1000))
                .isEqualTo(30);
        assertThat(search.statesExpanded()).isLessThanOrEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, Long.MAX_VALUE})
    void anyLongIsAScore(long score) {
        assertThat(search.from(0)
                        .branchAndBound((n, next) -> next.accept(1), n -> score)
                        .bestScore(n -> n == 1 ? score : Long.MIN_VALUE))
                .isEqualTo(score);
    }

    @Test
    void aBoundThatIsSeenToBeTooLowIsAnError() {
        Graph<Integer> up = (n, next) -> next.accept(n + 5);
        assertThatThrownBy(() -> search.from(3).branchAndBound(up, n -> 2).bestScore(n -> n))
                .hasMessageStartingWith("3 scores 3, but its own bound is 2");
        assertThatThrownBy(() -> search.from(3).branchAndBound(up, n -> n + 1).bestScore(n -> n))
                .hasMessageStartingWith("8 scores 8, but a state before it, 3");
    }

    @Test
    void needsAStartAndItsOwnThread() {
        assertThatThrownBy(() -> search.fromAll(List.of()).branchAndBound((n, next) -> {}, n -> 0))
                .hasMessageContaining("no start");
        Graph<Integer> threaded =
                (n, next) -> CompletableFuture.runAsync(() -> next.accept(1), task -> new Thread(task).start())
                        .join();
        assertThatThrownBy(() -> search.from(0).branchAndBound(threaded, n -> 1).bestScore(n -> n))
                .hasMessageContaining("parallel stream");
    }
}
