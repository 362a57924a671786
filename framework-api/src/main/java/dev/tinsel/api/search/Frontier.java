package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import java.util.Arrays;

/**
 * Every cell that a walker can be on, as a bit each, laid out on a {@link Course}.
 *
 * <p>The frontier does not advance all cells by a tick. A <em>sweep</em> goes through the words, and looks at each one
 * tick later than at the word before. The next sweep does the same, one tick later throughout. So a cell is reached
 *
 * <ul>
 *   <li>by a step ahead from the word before, in this very sweep;
 *   <li>by a wait or a step aside from the same word, in the last sweep;
 *   <li>by a step back from the word after, in the sweep before that.
 * </ul>
 *
 * <p>Steps ahead thus cost no sweep, which is what A* would save: 120 columns in 280 ticks take 160 sweeps, not 280.
 *
 * <p>A stretch's first word comes before the last word of the stretch behind it, and cannot wait for it. So the two are
 * looked at on the same tick, and a step between them, either way, starts from the last sweep.
 */
final class Frontier {
    private final Lanes lanes;
    private final Course course;
    private final long[] scratch;
    /** The last two sweeps, by band and word. Each band ends in a spare word, from which steps back reach the last. */
    private long[][] last;

    private long[][] older;
    // The tick on which the next sweep looks at word 0, modulo the columns and modulo the rows.
    private int tickInColumns;
    private int phase;
    /** No word from this one on has been reached, so a sweep ends there unless steps ahead go further. */
    private int reach;

    Frontier(Lanes lanes, long firstTick) {
        this.lanes = lanes;
        course = lanes.course;
        scratch = new long[course.bands == 1 ? 0 : course.words];
        last = new long[course.bands][];
        older = new long[course.bands][];
        for (int band = 0; band < course.bands; band++) {
            last[band] = new long[course.words + 1];
            older[band] = new long[course.words + 1];
        }
        tickInColumns = Math.floorMod(firstTick, course.columns);
        phase = Math.floorMod(firstTick, course.rows);
    }

    /** Lets the next sweep reach a cell if it is clear, by putting a walker where a step back leads to it. */
    void enter(int word, int bit) {
        older[bit / Long.SIZE][word + 1] |= 1L << bit;
        reach = Math.max(reach, bit < course.pitch ? word + 1 : course.words);
    }

    /** Makes the next sweep; returns the number of cells that it reached. */
    long sweep() {
        for (int band = 1; band < course.bands; band++) {
            stepAsideBetween(band - 1, band);
        }
        long cells = 0;
        for (int band = 0; band < course.bands; band++) {
            cells += sweep(band);
        }
        long[][] newest = older;
        older = last;
        last = newest;
        tickInColumns = tickInColumns + 1 == course.columns ? 0 : tickInColumns + 1;
        phase = phase + 1 == course.rows ? 0 : phase + 1;
        return cells;
    }

    /** A step over the edge of a band is entered as a step back, so that the sweep of a band need not know of others. */
    private void stepAsideBetween(int upper, int lower) {
        long[] above = last[upper];
        long[] below = last[lower];
        long[] intoAbove = older[upper];
        long[] intoBelow = older[lower];
        for (int word = 0; word < reach; word++) {
            intoAbove[word + 1] |= below[word] << (Long.SIZE - 1);
            intoBelow[word + 1] |= above[word] >>> (Long.SIZE - 1);
        }
    }

    /** Writes the new sweep over the older one, each word of which has been read by then. */
    private long sweep(int band) {
        long[] before = last[band];
        long[] next = older[band];
        long tailwind = lanes.clearOfTailwind(band, tickInColumns);
        long[] headwind = lanes.clearOfHeadwind(band);
        long[] crosswinds = lanes.clearOfCrosswinds(band, phase, scratch);
        int offset = tickInColumns;
        int end = reach;
        long cells = 0;
        if (course.stretches > 1) {
            cells = before[course.words - 1] << course.pitch;
            next[course.words] |= before[0] >>> course.pitch;
        }
        int count = 0;
        for (int word = 0; word < end; word++) {
            long here = before[word];
            long clear = tailwind & headwind[offset + 2 * word] & crosswinds[word];
            cells = (cells | (here | here << 1 | here >>> 1 | next[word + 1])) & clear;
            next[word] = cells;
            count += Long.bitCount(cells);
        }
        next[end] = 0;
        for (; end < course.words; end++) {
            cells &= tailwind & headwind[offset + 2 * end] & crosswinds[end];
            if (cells == 0) {
                break;
            }
            next[end] = cells;
            count += Long.bitCount(cells);
        }
        reach = end;
        return count;
    }

    boolean holds(int word, int bit) {
        return holds(last, word, bit);
    }

    static boolean holds(long[][] sweep, int word, int bit) {
        return (sweep[bit / Long.SIZE][word] >>> bit & 1) != 0;
    }

    long[][] copyOfLastSweep() {
        return Arrays.stream(last).map(long[]::clone).toArray(long[][]::new);
    }

    /** Offers the cells of the last sweep to a watcher, given what a cell in word 0 has cost. */
    void show(Tally tally, long cost) {
        for (int word = 0; word < reach; word++) {
            for (int band = 0; band < course.bands; band++) {
                long bits = tally.passesOver(Long.bitCount(last[band][word])) ? 0 : last[band][word];
                for (; bits != 0; bits &= bits - 1) {
                    if (tally.wants()) {
                        Point cell = course.cellAt(word, band * Long.SIZE + Long.numberOfTrailingZeros(bits));
                        tally.show(cell, cost + course.lead(cell));
                    }
                }
            }
        }
    }

    /**
     * Tells whether this holds a cell that a record of earlier frontiers lacks, and then makes both hold the cells of
     * either. Called once in each period of the obstacles, it proves with false that nothing new will ever be reached.
     * Taking on the record's cells cannot fake a route: had one led to the goal, it would have done so a period ago.
     */
    boolean growsBeyond(Frontier record) {
        boolean lastGrows = unite(last, record.last);
        return unite(older, record.older) || lastGrows;
    }

    private static boolean unite(long[][] now, long[][] record) {
        boolean grows = false;
        for (int band = 0; band < now.length; band++) {
            for (int word = 0; word < now[band].length; word++) {
                now[band][word] |= record[band][word];
                grows |= now[band][word] != record[band][word];
                record[band][word] = now[band][word];
            }
        }
        return grows;
    }
}
