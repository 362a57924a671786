package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoTest {
    private final List<Integer> asked = new ArrayList<>();
    private final Memo<Integer, Long> fibonacci = new Memo<>(this::fibonacci);
    private final Memo<Integer, Integer> circle = new Memo<>(this::circle);

    private long fibonacci(int n) {
        asked.add(n);
        return n < 2 ? n : Math.addExact(fibonacci.get(n - 1), fibonacci.get(n - 2));
    }

    private int circle(int n) {
        return circle.get((n + 1) % 3);
    }

    @Test
    void recursesAndComputesEachKeyOnce() {
        assertThat(fibonacci.get(90)).isEqualTo(2_880_067_194_370_816_120L);
        assertThat(fibonacci.get(10)).isEqualTo(55);
        assertThat(asked).hasSize(91).doesNotHaveDuplicates();
    }

    @Test
    void aFailureIsNotRememberedNorTakenForACycle() {
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> fibonacci.get(95)).isInstanceOf(ArithmeticException.class);
        }
    }

    @Test
    void aResultThatDependsOnItselfIsNamed() {
        assertThatThrownBy(() -> circle.get(1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("for 1 depends on itself");
    }

    @Test
    void refusesAnArrayAsKeyAndNullAsResult() {
        assertThatThrownBy(() -> new Memo<int[], Integer>(key -> 1).get(new int[1]))
                .hasMessageContaining("An array (int[])");
        assertThatThrownBy(() -> new Memo<String, String>(key -> null).get("a")).hasMessageContaining("returned null");
    }
}
