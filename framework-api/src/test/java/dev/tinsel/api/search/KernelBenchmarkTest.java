package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KernelBenchmarkTest {
    @Test
    void allContestantsSolveTheSameProblem() {
        KernelBenchmark race = new KernelBenchmark();
        race.build();
        assertThat(List.of(race.bfsRecords(), race.bfsPacked(), race.bfsDense(), race.bfsJGraphTIntegers()))
                .containsOnly(race.bfsJGraphT());
        assertThat(List.of(
                        race.dijkstraRecords(),
                        race.dijkstraPacked(),
                        race.dijkstraDense(),
                        race.dijkstraJGraphTIntegers()))
                .containsOnly(race.dijkstraJGraphT());
    }
}
