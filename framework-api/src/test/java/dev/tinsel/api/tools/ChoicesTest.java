package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7})
    void theSubsetsAreThoseOfAllBitMasks(int count) {
        List<List<Integer>> expected = IntStream.range(0, 1 << count)
                .mapToObj(mask -> upTo(count).stream()
                        .filter(bit -> (mask >> bit & 1) == 1)
                        .toList())
                .sorted(Comparator.<List<Integer>>comparingInt(List::size).thenComparing(List::toString))
                .toList();
        assertThat(Choices.subsets(upTo(count))).isEqualTo(expected);
        upTo(count + 3)
                .forEach(size -> assertThat(Choices.subsets(upTo(count), size))
                        .isEqualTo(expected.stream()
                                .filter(subset -> subset.size() == size)
                                .toList()));
        assertThatThrownBy(() -> Choices.subsets(upTo(count), -1)).hasMessageContaining("negative");
    }

    @Test
    void equalItemsCountAsDifferentOnes() {
        assertThat(Choices.permutations(List.of("a", "a", "b"))).hasSize(6);
        assertThat(Choices.subsets(List.of("a", "a", "b"))).hasSize(8);
    }

    @Test
    void onlyWhatIsReadIsMade() {
        assertThat(Choices.permutations(upTo(100)).findFirst()).contains(upTo(100));
        assertThat(Choices.subsets(upTo(100)).iterator().next()).isEmpty();
    }
}
