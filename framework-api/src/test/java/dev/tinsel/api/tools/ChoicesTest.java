package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoicesTest {
    private static List<Integer> upTo(int size) {
        return IntStream.range(0, size).boxed().toList();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "2, 2", "5, 120"})
    void eachPermutationComesOnceAndInOrder(int size, int count) {
        assertThat(Choices.permutations(upTo(size)).toList())
                .hasSize(count)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.comparing(List::toString))
                .allMatch(order -> order.stream().sorted().toList().equals(upTo(size)));
    }

    @Test
    void equalItemsCountAsDifferentOnes() {
        assertThat(Choices.permutations(List.of("a", "a", "b"))).hasSize(6);
    }

    @Test
    void onlyWhatIsReadIsMade() {
        assertThat(Choices.permutations(upTo(100)).findFirst()).contains(upTo(100));
    }
}
