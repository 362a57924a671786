package dev.tinsel.runner.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JobHeapsTest {
    private static final long GIB = 1L << 30;

    @Test
    void upToThreeWorkersKeepTheUsualHeap() {
        assertThat(JobHeaps.of(3, "", 16 * GIB)).isEqualTo(new JobHeaps(3, "", false));
    }

    @Test
    void moreWorkersShareHalfOfTheMachine() {
        assertThat(JobHeaps.of(8, "", 16 * GIB)).isEqualTo(new JobHeaps(8, "1024m", true));
        assertThat(JobHeaps.of(100, "", GIB)).isEqualTo(new JobHeaps(4, "128m", true));
    }

    @Test
    void aSizeThatWasSetLimitsTheWorkers() {
        assertThat(JobHeaps.of(8, "4g", 16 * GIB)).isEqualTo(new JobHeaps(3, "4g", false));
        assertThat(JobHeaps.of(8, "32g", 16 * GIB)).isEqualTo(new JobHeaps(1, "32g", false));
    }
}
