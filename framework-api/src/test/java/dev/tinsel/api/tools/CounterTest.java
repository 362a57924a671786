package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class CounterTest {
    private final Counter<String> counter = new Counter<>();

    @Test
    void countsAndDropsWhatReturnsToZero() {
        assertThat(List.of(counter.add("b"), counter.add("a", 5), counter.add("b"), counter.add("c", 0)))
                .containsExactly(1L, 5L, 2L, 0L);
        assertThat(counter).hasToString("{b=2, a=5}");
        assertThat(counter.total()).isEqualTo(7);
        counter.add("b", -2);
        assertThat(counter.items()).containsExactly("a");
        assertThat(counter.get("b")).isZero();
    }

    @Test
    void aLoopOverTheItemsMayAdd() {
        counter.add("a");
        counter.add("b");
        counter.items().forEach(item -> counter.add(item + item));
        assertThat(counter.items()).containsExactly("a", "b", "aa", "bb");
    }

    @Test
    void overflowThrowsAndChangesNothing() {
        counter.add("a", Long.MAX_VALUE);
        assertThatThrownBy(() -> counter.add("a")).isInstanceOf(ArithmeticException.class);
        assertThat(counter.total()).isEqualTo(Long.MAX_VALUE);
        counter.add("b");
        assertThatThrownBy(counter::total).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void refusesAnArray() {
        assertThatThrownBy(() -> new Counter<char[]>().add(new char[1])).hasMessageContaining("An array (char[])");
    }

    @Test
    void theMostCommonFollowTheCountsAsTheyChange() {
        Counter<Character> letters = Counter.of("cabbage");
        letters.add('c', -1);
        letters.add('z', -2);
        letters.add('e', Integer.MAX_VALUE);
        assertThat(letters.mostCommon()).containsExactly('e', 'a', 'b', 'g', 'z');
        assertThat(letters.counts()).containsExactly(1L << 31, 2L, 2L, 1L, -2L);
        assertThat(Counter.of(List.of()).mostCommon()).isEmpty();
    }
}
