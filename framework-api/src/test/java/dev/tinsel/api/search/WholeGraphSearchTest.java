package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.internal.SearchTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What components, acyclic, longest, branchAndBound and iterate all owe: counting, cancelling, tracing and a flat stack. */
class WholeGraphSearchTest {
    private final Search search = Context.create().search();

    /** Each is a method and its question. */
    static List<String> questions() {
        return List.of(
                "components components",
                "acyclic countTo",
                "acyclic order",
                "longest costTo",
                "branchAndBound bestScore",
                "iterate cycleStart");
    }

    /** Asks a question about the states from 0 to the last, which stand in a line. */
    private static void ask(String question, Search search, int last) {
        Graph<Integer> line = (n, next) -> next.accept(n + 1);
        Graph<Integer> endedLine = (n, next) -> line.successors(n, n < last ? next : beyond -> {});
        Start<Integer> start = search.from(0);
        switch (question) {
            case "components components" ->
                assertThat(start.components(endedLine)).hasSize(1);
            case "acyclic countTo" ->
                assertThat(start.acyclic(line).countTo(n -> n > last)).isOne();
            case "acyclic order" ->
                assertThat(start.acyclic(endedLine).order(Comparator.reverseOrder()))
                        .hasSize(last + 1);
            case "longest costTo" ->
                assertThat(start.longest(line).costTo(n -> n == last)).hasValue(last);
            case "branchAndBound bestScore" ->
                assertThat(start.branchAndBound(endedLine, n -> Long.MAX_VALUE).bestScore(n -> n))
                        .isEqualTo(last);
            default ->
                assertThat(start.iterate(n -> Math.min(n + 1, last)).cycleStart())
                        .isEqualTo(last);
        }
    }

    @ParameterizedTest
    @MethodSource("questions")
    void aDeepGraphIsCountedAndAnEndlessOneIsCancelled(String question) {
        ask(question, search, 200_000);
        assertThat(search.statesExpanded()).isEqualTo(200_001);
        AtomicInteger checks = new AtomicInteger();
        Search impatient = Search.cancelledWhen(() -> checks.incrementAndGet() > 50);
        assertThatThrownBy(() -> ask(question, impatient, Integer.MAX_VALUE)).isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @MethodSource("questions")
    void anObserverSeesTheStatesAndTheEnd(String question) {
        List<Object> states = new ArrayList<>();
        List<String> ends = new ArrayList<>();
        Observation observation = Observation.start((source, method, expanded) -> new SearchTrace() {
            @Override
            public long expanded(Object state, long value) {
                assertThat(state).isEqualTo((int) value);
                states.add(state);
                return 0;
            }

            @Override
            public void ended(String asked, Finding finding) {
                ends.add(method + " " + asked + " " + expanded.getAsLong());
            }
        });
        try (observation) {
            ask(question, search, 3);
        }
        assertThat(states).hasSizeBetween(3, 4).startsWith(0, 1, 2);
        assertThat(ends).containsExactly(question + " 4");
    }

    @Test
    void tryingRoutesIsCancelledToo() {
        Grid field = Grid.of(30, 30, at -> '.');
        AtomicInteger checks = new AtomicInteger();
        Search impatient = Search.cancelledWhen(() -> checks.incrementAndGet() > 1000);
        assertThatThrownBy(() -> impatient
                        .from(new Point(0, 0))
                        .longest(field.steps("."))
                        .costTo(new Point(29, 29)::equals))
                .isInstanceOf(CancellationException.class);
        assertThat(impatient.statesExpanded()).isGreaterThan(30 * 30);
    }

    @Test
    void nextIsRefusedToOtherThreads() {
        assertThatThrownBy(() -> search.from(0)
                        .components((n, next) -> CompletableFuture.runAsync(
                                        () -> next.accept(1), task -> new Thread(task).start())
                                .join()))
                .hasMessageContaining("parallel stream");
    }
}
