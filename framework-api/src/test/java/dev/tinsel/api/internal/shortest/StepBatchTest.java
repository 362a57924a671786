package dev.tinsel.api.internal.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.search.PackedStart;
import dev.tinsel.api.search.Route;
import dev.tinsel.api.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StepBatchTest {
    /** Returns the states in the order of their expansion, and the route. */
    private static List<?> trace(PackedStart start, long[][] successors, long goal) {
        List<Long> expanded = new ArrayList<>();
        var route = start.bfs((state, next) -> {
                    expanded.add(state);
                    Arrays.stream(successors[(int) state]).forEach(next);
                })
                .routeTo(state -> state == goal);
        return List.of(expanded, route.map(Route::states));
    }

    /** A dense search takes its steps one by one. Some states have more successors than a batch holds. */
    @Test
    void aBatchedSearchGoesTheWayOfAnUnbatchedOne() {
        Search search = Context.create().search();
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int size = 1 + random.nextInt(round % 2 == 0 ? 8 : 600);
            long[][] successors = new long[size][];
            Arrays.setAll(
                    successors,
                    state -> random.longs(random.nextInt(random.nextInt(50) == 0 ? 200 : 5), 0, size)
                            .toArray());
            PackedStart start = search.fromPacked(
                    random.longs(1 + random.nextInt(3), 0, size).toArray());
            long goal = random.nextInt(size + 1);
            assertThat(trace(start, successors, goal)).isEqualTo(trace(start.dense(size), successors, goal));
        }
    }
}
