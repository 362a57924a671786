package dev.tinsel.api.internal.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RadixHeapTest {
    /** Which of two equally cheap routes is found depends on this, so it must not vary with how the keys are stored. */
    @Test
    void givesTheNewestOfEqualKeysFirst() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            RadixHeap queue = new RadixHeap();
            List<Long> keys = new ArrayList<>();
            PriorityQueue<Integer> expected = new PriorityQueue<>(
                    Comparator.<Integer, Long>comparing(keys::get).thenComparing(Comparator.reverseOrder()));
            long unit = 1 + (random.nextLong() >>> (12 + random.nextInt(52)));
            long floor = 0;
            for (int step = 0; step < 200; step++) {
                if (expected.isEmpty() || random.nextInt(5) < 3) {
                    int id = keys.size();
                    keys.add(floor + unit * random.nextInt(4));
                    queue.add(keys.get(id), id);
                    expected.add(id);
                } else {
                    floor = keys.get(expected.element());
                    assertThat(queue.removeLeast()).isEqualTo(expected.remove());
                }
            }
        }
    }

    @Test
    void givesKeysOfAnySizeInOrderAlsoAfterLowerOnesArrive() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            RadixHeap queue = new RadixHeap();
            PriorityQueue<Long> expected = new PriorityQueue<>();
            List<Long> keys = new ArrayList<>();
            int shift = round % 2 == 0 ? 1 + random.nextInt(63) : 50 + random.nextInt(14);
            long floor = 0;
            for (int step = 0; step < 600; step++) {
                if (step < 300 && random.nextInt(3) > 0) {
                    long key = (round % 4 == 1 ? floor : 0) + (random.nextLong() >>> shift);
                    queue.add(key, keys.size());
                    keys.add(key);
                    expected.add(key);
                } else if (!expected.isEmpty()) {
                    floor = keys.get(queue.removeLeast());
                    assertThat(floor).isEqualTo(expected.remove()).isEqualTo(queue.removedKey());
                }
                assertThat(queue.isEmpty()).isEqualTo(expected.isEmpty());
            }
        }
    }
}
