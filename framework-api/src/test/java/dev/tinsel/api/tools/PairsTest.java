package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7})
    void givesEachPairOnceInTheOrderOfTwoLoops(int size) {
        List<Point> expected = new ArrayList<>();
        for (int first = 0; first < size; first++) {
            for (int second = first + 1; second < size; second++) {
                expected.add(new Point(first, second));
            }
        }
        List<Integer> items = IntStream.range(0, size).boxed().toList();
        assertThat(Pairs.of(items, Point::new).toList()).isEqualTo(expected);
        assertThat(Pairs.of(items, Point::new).parallel().toList()).isEqualTo(expected);
    }

    @Test
    void equalItemsMakeAPairAndLaterChangesAreNotSeen() {
        List<String> items = new ArrayList<>(List.of("a", "a"));
        Stream<String> pairs = Pairs.of(items, String::concat);
        items.add("b");
        assertThat(pairs).containsExactly("aa");
    }

    @Test
    void stopsMakingPairsOnceOneIsFound() {
        AtomicInteger made = new AtomicInteger();
        List<Integer> items = IntStream.range(0, 1000).boxed().toList();
        assertThat(Pairs.of(items, (a, b) -> made.incrementAndGet()).findFirst())
                .hasValue(1);
        assertThat(made).hasValueLessThan(1000);
    }
}
