package dev.tinsel.api.internal.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BucketQueueTest {
    /** Which of two equally cheap routes is found depends on this, so it must not vary with how the keys are stored. */
    @Test
    void givesTheNewestOfEqualNearKeysFirst() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            BucketQueue queue = new BucketQueue();
            List<Long> keys = new ArrayList<>();
            PriorityQueue<Integer> expected = new PriorityQueue<>(
                    Comparator.<Integer, Long>comparing(keys::get).thenComparing(Comparator.reverseOrder()));
            long unit = BucketRing.LONGEST / 4 >> random.nextInt(11);
            long floor = 0;
            for (int step = 0; step < 200; step++) {
                if (expected.isEmpty() || random.nextInt(5) < 3) {
                    int id = keys.size();
                    keys.add(floor + unit * random.nextInt(4));
                    queue.add(keys.get(id), id);
                    expected.add(id);
                } else {
                    floor = keys.get(expected.element());
                    assertThat(queue.removeLeast(Long.MAX_VALUE)).isEqualTo(expected.remove());
                }
            }
        }
    }

    @Test
    void givesKeysOfAnySizeInOrderAlsoAfterLowerOnesArrive() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            BucketQueue queue = new BucketQueue();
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
                } else {
                    long limit = random.nextBoolean() ? Long.MAX_VALUE : random.nextLong() >>> shift;
                    int id = queue.removeLeast(limit);
                    boolean within = !expected.isEmpty() && expected.element() <= limit;
                    assertThat(id == ExpansionOrder.NONE ? null : keys.get(id))
                            .isEqualTo(within ? expected.remove() : null);
                    floor = within ? keys.get(id) : floor;
                }
            }
        }
    }
}
