package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.BinaryHeap;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of ids with non-negative keys.
 *
 * <p>Most keys are <em>near</em>: at most one small step's cost above the <em>floor</em>, the last key removed. Those go
 * to a {@link BucketRing}, or to a {@link SortedQueue} while they are too few to repay clearing a long ring. A key far above
 * the floor goes to a {@link BinaryHeap}. So does one below it, which only an inconsistent estimate gives.
 */
final class BucketQueue {
    private final SortedQueue few = new SortedQueue();
    private final BinaryHeap others = new BinaryHeap();
    private @Nullable BucketRing ring;
    private long floor;
    private int nearCount;

    void add(long key, int id) {
        if (key < floor || key - floor >= BucketRing.LONGEST) {
            others.add(key, id);
            return;
        }
        if (ring == null && needsRing(key)) {
            ring = ringOfTheFew();
        }
        if (ring != null) {
            ring.add(key, id, floor);
        } else {
            few.add(key, id);
        }
        nearCount++;
    }

    /** Removes an id with the least key, unless that is above a limit: then it returns {@link ExpansionOrder#NONE}. */
    int removeLeast(long limit) {
        if (nearCount == 0) {
            return others.isEmpty() ? ExpansionOrder.NONE : removeOther(limit);
        }
        long key = ring != null ? ring.leastKey(floor) : few.key(nearCount - 1);
        if (!others.isEmpty() && others.leastKey() < key) {
            return removeOther(limit);
        }
        if (key > limit) {
            return ExpansionOrder.NONE;
        }
        floor = key;
        nearCount--;
        return ring != null ? ring.remove(key) : few.removeLeast();
    }

    private int removeOther(long limit) {
        if (others.leastKey() > limit) {
            return ExpansionOrder.NONE;
        }
        floor = Math.max(floor, others.leastKey());
        return others.removeLeast();
    }

    private boolean needsRing(long key) {
        return nearCount == SortedQueue.CAPACITY
                || (nearCount > 0 && Math.max(key, few.key(0)) - floor < BucketRing.SHORTEST);
    }

    private BucketRing ringOfTheFew() {
        BucketRing filled = new BucketRing();
        for (int i = 0; i < nearCount; i++) {
            filled.add(few.key(i), few.id(i), floor);
        }
        return filled;
    }
}
