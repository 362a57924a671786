package dev.tinsel.api.internal.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PagedListTest {
    /** Enough to fill the head, and to outgrow the first array of pages. */
    private static final int SIZE = 600_000;

    @Test
    void keepsEveryElementAsItGrows() {
        PagedList.OfInt ints = new PagedList.OfInt();
        PagedList.OfLong longs = new PagedList.OfLong();
        PagedList.OfObject objects = new PagedList.OfObject();
        for (int i = 0; i < SIZE; i++) {
            ints.add(~i);
            longs.add(Long.MIN_VALUE + i);
            objects.add(i);
        }

        assertThat(IntStream.of(ints.size(), longs.size(), objects.size())).containsOnly(SIZE);
        assertThat(IntStream.range(0, SIZE).filter(i -> ints.get(i) != ~i)).isEmpty();
        assertThat(IntStream.range(0, SIZE).filter(i -> longs.get(i) != Long.MIN_VALUE + i))
                .isEmpty();
        assertThat(IntStream.range(0, SIZE).filter(i -> !objects.get(i).equals(i)))
                .isEmpty();
    }
}
