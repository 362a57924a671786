package dev.tinsel.api.internal.shortest;

import java.util.ArrayDeque;

/**
 * The arrays that a {@link GridSearch} works in. Making them would take far longer than a short walk does, so each
 * thread keeps its own from one search to the next. A search that throws does not give its arrays back.
 */
final class GridScratch {
    private static final int QUEUE_LENGTH = 256;

    /** There are several if a search has begun another from one of its tests. */
    private static final ThreadLocal<ArrayDeque<GridScratch>> SPARE = new ThreadLocal<>();

    final long[] queue = new long[QUEUE_LENGTH];
    /** At least a byte for each cell. All are 0 between searches. */
    final byte[] marks;

    private final ArrayDeque<GridScratch> home;

    private GridScratch(int cells, ArrayDeque<GridScratch> home) {
        marks = new byte[cells];
        this.home = home;
    }

    static GridScratch borrow(int cells) {
        ArrayDeque<GridScratch> spare = SPARE.get();
        if (spare == null) {
            spare = new ArrayDeque<>();
            SPARE.set(spare);
        }
        GridScratch last = spare.pollLast();
        return last != null && last.marks.length >= cells ? last : new GridScratch(cells, spare);
    }

    /** Lets the next search of this thread have the arrays. The marks must be cleared. */
    void giveBack() {
        home.addLast(this);
    }
}
