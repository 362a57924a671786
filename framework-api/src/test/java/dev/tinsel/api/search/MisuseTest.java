package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MisuseTest {
    private final Search search = Context.create().search();

    private static void onAnotherThread(Runnable call) {
        CompletableFuture.runAsync(call, task -> new Thread(task).start()).join();
    }

    @Test
    void anArrayIsRefusedAsAState() {
        assertThatThrownBy(() -> search.from(new int[] {0, 0})
                        .bfs((state, next) -> next.accept(state.clone()))
                        .states())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("An array (int[]) cannot be a state");
    }

    @Test
    void nextIsRefusedToOtherThreads() {
        assertThatThrownBy(() -> search.from(0)
                        .bfs((n, next) -> onAnotherThread(() -> next.accept(1)))
                        .states())
                .hasMessageContaining("parallel stream");
        assertThatThrownBy(() -> search.fromPacked(0)
                        .dijkstra((n, next) -> onAnotherThread(() -> next.accept(1, 1)))
                        .costTo(n -> false))
                .hasMessageContaining("parallel stream");
        assertThatThrownBy(() -> search.from(0)
                        .levels((n, next) -> onAnotherThread(() -> next.stay(1, 1)))
                        .costTo(n -> false))
                .hasMessageContaining("parallel stream");
    }

    @Test
    void anUnorderedParallelStreamIsRefused() {
        Graph<Integer> unordered = (n, next) ->
                onAnotherThread(() -> IntStream.of(1).boxed().parallel().forEach(next));
        assertThatThrownBy(() -> search.from(0).bfs(unordered).states()).hasMessageContaining("parallel stream");
    }

    @Test
    void threadsThatTakeTurnsMayCallNext() {
        Graph<Integer> ordered =
                (n, next) -> IntStream.range(0, 200).boxed().parallel().forEachOrdered(next);
        assertThat(search.from(0).bfs(ordered).states()).hasSize(200);
        Graph<Integer> locked = (n, next) -> onAnotherThread(() -> {
            synchronized (next) {
                next.accept(1);
            }
        });
        assertThat(search.from(0).bfs(locked).states()).containsExactly(0, 1);
    }

    @Test
    void aHugeCostOrEstimateIsNamed() {
        assertThatThrownBy(() -> search.from(0)
                        .dijkstra((n, next) -> next.accept(n + 1, n == 0 ? 1 : Long.MAX_VALUE))
                        .states())
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("cost of Long.MAX_VALUE");
        assertThatThrownBy(() -> search.from(0)
                        .aStar((n, next) -> next.accept(n + 1, 1), n -> Long.MAX_VALUE)
                        .states())
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("estimate of Long.MAX_VALUE");
    }
}
