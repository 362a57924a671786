package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.internal.support.FoundRoute;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RouteTest {
    @Test
    void printsALineForEachStateWithItsCost() {
        assertThat(new Route<>(new FoundRoute<>(List.of("hall", "stairs", "attic"), new long[] {0, 3, 12})))
                .hasToString("2 steps at cost 12\n   0  hall\n   3  stairs\n  12  attic");
    }

    @Test
    void aLongRoutePrintsItsEndsAndCountsTheRest() {
        Route<Integer> route =
                new Route<>(FoundRoute.ofSteps(IntStream.range(0, 1000).boxed().toList()));
        assertThat(route.toString().lines())
                .hasSize(42)
                .containsSequence("   19  19", "  ... 960 more, which states() and costs() have", "  980  980")
                .endsWith("  999  999");
    }
}
