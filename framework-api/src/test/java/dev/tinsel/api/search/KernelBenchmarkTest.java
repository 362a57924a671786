package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KernelBenchmarkTest {
    /** The cart and the cube are also large enough to change to a compiled reader in mid-search. */
    @Test
    void eachSearchGivesItsKnownAnswer() {
        KernelBenchmark race = new KernelBenchmark();
        assertThat(List.of(race.cave(), race.field(), race.cart(), race.cube(), race.tiles(), race.longs()))
                .containsExactly(2833L, 2833L, 978L, 297L, 31L, 1998L);
        assertThat(List.of(race.millions(), race.grids(), race.rooms(), race.roomsByPlainLoop()))
                .containsExactly(2_254_570_734L, 16L, 851_200L, 851_200L);
    }
}
