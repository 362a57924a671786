package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IterationTest {
    private final Search search = Context.create().search();

    @Test
    void everyAnswerIsThatOfTakingAllTheSteps() {
        Random random = new Random(14);
        for (int trial = 0; trial < 1000; trial++) {
            int size = 1 + random.nextInt(40);
            int[] next = random.ints(size, 0, size).toArray();
            List<Integer> states = Stream.iterate(0, n -> next[n]).limit(200).toList();
            int firstRepeat = IntStream.range(0, states.size())
                    .filter(step -> states.indexOf(states.get(step)) < step)
                    .findFirst()
                    .orElseThrow();
            Start.Iteration<Integer> iteration = search.from(0).iterate(n -> next[n]);
            random.ints(3, 0, 1 + random.nextInt(states.size()))
                    .forEach(steps -> assertThat(iteration.after(steps)).isEqualTo(states.get(steps)));
            assertThat(iteration.cycleStart()).isEqualTo(states.indexOf(states.get(firstRepeat)));
            assertThat(iteration.cycleLength()).isEqualTo(firstRepeat - iteration.cycleStart());
        }
    }

    @Test
    void anyNumberOfStepsCostsOneRoundWhateverIsAsked() {
        Start.Iteration<Integer> iteration = search.from(-3).iterate(n -> (n + 1) % 10);
        assertThat(iteration.after(Long.MAX_VALUE)).isEqualTo((int) ((Long.MAX_VALUE - 3) % 10));
        assertThat(iteration.cycleLength()).isEqualTo(10);
        assertThat(search.statesExpanded()).isEqualTo(13);
    }

    @Test
    void withoutACycleOnlyTheStepsAskedForAreTaken() {
        assertThat(search.from(0).iterate(n -> n + 2).after(500)).isEqualTo(1000);
        assertThat(search.statesExpanded()).isEqualTo(500);
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> search.from(new ArrayList<>(List.of(1)))
                        .iterate(list -> {
                            list.set(0, 1 - list.get(0));
                            return list;
                        })
                        .after(9))
                .hasMessageContaining("changed the state that it was given");
        assertThatThrownBy(() -> search.from(new char[1][1]).iterate(char[][]::clone))
                .hasMessageContaining("An array (char[][]) cannot be a state");
        assertThatThrownBy(() -> search.from(0).iterate(n -> null).after(1)).hasMessageContaining("returned null");
        assertThatThrownBy(() -> search.from(0).iterate(n -> n).after(-1)).hasMessageContaining("negative");
        assertThatThrownBy(() -> search.fromAll(List.of(1, 2)).iterate(n -> n)).hasMessageContaining("given 2");
    }

    @Test
    void aTotalIsThatOfTakingAllTheSteps() {
        Random random = new Random(17);
        for (int trial = 0; trial < 1000; trial++) {
            int size = 1 + random.nextInt(20);
            int[] next = random.ints(size, 0, size).toArray();
            long[] gains = random.longs(size, -9, 30).toArray();
            Start.Iteration<Integer> iteration = search.from(0).iterate(n -> next[n]);
            random.ints(3, 0, 1 + random.nextInt(100))
                    .forEach(steps -> assertThat(iteration.totalAfter(steps, n -> gains[n]))
                            .isEqualTo(Stream.iterate(next[0], n -> next[n])
                                    .limit(steps)
                                    .mapToLong(n -> gains[n])
                                    .sum()));
        }
    }

    @Test
    void aTotalIsExactOrThrows() {
        Start.Iteration<Integer> swing = search.from(-1).iterate(n -> -n);
        assertThat(swing.totalAfter(Long.MAX_VALUE, n -> n * 1000L)).isEqualTo(1000);
        assertThat(swing.totalAfter(Long.MAX_VALUE, n -> 1)).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> swing.totalAfter(Long.MAX_VALUE, n -> 2)).hasMessageContaining("overflows a long");
        assertThatThrownBy(() -> swing.totalAfter(-1, n -> 1)).hasMessageContaining("negative");
    }
}
