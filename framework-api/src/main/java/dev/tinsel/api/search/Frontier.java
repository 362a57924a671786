package dev.tinsel.api.search;

import java.util.Arrays;

/**
 * Every cell that a walker can be on, as bits, advanced by <em>lag</em>: the ticks spent on anything but heading for the
 * goal's side. Column {@code u} of one sweep belongs to tick {@code lag + u}.
 *
 * <p>This is A*'s order, a whole contour at a time. Crossing 120 columns in 280 ticks takes 160 sweeps, not 280, and each
 * stops at the furthest column reached. A step ahead stays in the sweep, a wait or a step aside comes from the last
 * sweep, and a step back from the one before.
 */
final class Frontier {
    private final Lanes lanes;
    private final long[] scratch;
    /** The last two sweeps, by band and column, with a spare column at the end. */
    private long[][] last;

    private long[][] older;
    private int lagInWidth;
    private int lagInHeight;
    /** No column from this one on has been reached. */
    private int reach;

    private long expanded;

    Frontier(Lanes lanes, long firstLag) {
        this.lanes = lanes;
        scratch = new long[lanes.width];
        last = new long[lanes.bands][lanes.width + 1];
        older = new long[lanes.bands][lanes.width + 1];
        lagInWidth = Math.floorMod(firstLag, lanes.width);
        lagInHeight = Math.floorMod(firstLag, lanes.height);
    }

    /** Lets the next sweep reach a cell, if it is clear, as though by a step back. */
    void enter(int u, int y) {
        older[y / Long.SIZE][u + 1] |= 1L << y;
        reach = Math.max(reach, u + 1);
    }

    void sweep() {
        for (int band = 1; band < lanes.bands; band++) {
            spillBetween(band - 1, band);
        }
        for (int band = 0; band < lanes.bands; band++) {
            sweep(band);
        }
        long[][] newest = older;
        older = last;
        last = newest;
        lagInWidth = lagInWidth + 1 == lanes.width ? 0 : lagInWidth + 1;
        lagInHeight = lagInHeight + 1 == lanes.height ? 0 : lagInHeight + 1;
    }

    private void spillBetween(int upper, int lower) {
        long[] above = last[upper];
        long[] below = last[lower];
        long[] intoAbove = older[upper];
        long[] intoBelow = older[lower];
        for (int u = 0; u < reach; u++) {
            intoAbove[u + 1] |= below[u] << (Long.SIZE - 1);
            intoBelow[u + 1] |= above[u] >>> (Long.SIZE - 1);
        }
    }

    /** Writes the new sweep over the older one, each word of which has been read by then. */
    private void sweep(int band) {
        long[] before = last[band];
        long[] next = older[band];
        long tailwind = lanes.clearOfTailwind(band, lagInWidth);
        long[] headwind = lanes.clearOfHeadwind(band);
        long[] crosswinds = lanes.clearOfCrosswinds(band, lagInHeight, scratch);
        int offset = lagInWidth;
        int end = reach;
        long column = 0;
        long count = 0;
        for (int u = 0; u < end; u++) {
            long here = before[u];
            long clear = tailwind & headwind[offset + 2 * u] & crosswinds[u];
            column = (column | (here | here << 1 | here >>> 1 | next[u + 1])) & clear;
            next[u] = column;
            count += Long.bitCount(column);
        }
        next[end] = 0;
        for (; end < lanes.width; end++) {
            column &= tailwind & headwind[offset + 2 * end] & crosswinds[end];
            if (column == 0) {
                break;
            }
            next[end] = column;
            count += Long.bitCount(column);
        }
        reach = end;
        expanded += count;
    }

    boolean holds(int u, int y) {
        return holds(last, u, y);
    }

    static boolean holds(long[][] sweep, int u, int y) {
        return (sweep[y / Long.SIZE][u] >>> y & 1) != 0;
    }

    /** Returns the number of states reached since the last call. */
    long takeCount() {
        long count = expanded;
        expanded = 0;
        return count;
    }

    long[][] copyOfLastSweep() {
        return Arrays.stream(last).map(long[]::clone).toArray(long[][]::new);
    }

    /**
     * Unites this with a record of the frontiers whole periods ago, and tells whether that adds to the record. If not,
     * nothing new will ever be reached. Taking old states along is harmless: had one led to the goal, it would have done
     * so a period sooner.
     */
    boolean growsBeyond(Frontier record) {
        boolean lastGrows = unite(last, record.last);
        return unite(older, record.older) || lastGrows;
    }

    private static boolean unite(long[][] now, long[][] record) {
        boolean grows = false;
        for (int band = 0; band < now.length; band++) {
            for (int u = 0; u < now[band].length; u++) {
                now[band][u] |= record[band][u];
                grows |= now[band][u] != record[band][u];
                record[band][u] = now[band][u];
            }
        }
        return grows;
    }
}
