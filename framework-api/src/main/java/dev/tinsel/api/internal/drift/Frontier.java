package dev.tinsel.api.internal.drift;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.Progress;
import java.util.Arrays;

/**
 * The frontier of a bit-parallel breadth-first search through time: every cell that the walker can be on, as one bit
 * each, stored as {@link CellAddresses} says.
 *
 * <p>The plain method would advance all cells by one tick at a time. Here time is skewed instead. A <em>sweep</em> goes
 * through the words in the direction of travel, and looks at word {@code w} on tick {@code t + w}. The next sweep does
 * the same with {@code t + 1}. So a cell is reached
 *
 * <ul>
 *   <li>by a step ahead, from the word before it in this same sweep;
 *   <li>by a wait or a step aside, from the same word in the last sweep;
 *   <li>by a step back, from the word after it in the sweep before the last.
 * </ul>
 *
 * <p>Steps ahead thus cost no sweep, which is the saving of A* with the columns that remain as its estimate: crossing
 * 120 columns in 280 ticks takes 160 sweeps, not 280.
 *
 * <p>Where stretches share words, a sweep meets the first column of one stretch before the last column of the stretch
 * behind it. So those two columns are looked at on the same tick, and a step between them, either way, starts from the
 * last sweep.
 */
final class Frontier {
    private final ObstacleMasks masks;
    private final CellAddresses addresses;
    private final long[] scratch;
    /** The last two sweeps, by band and word. Each band ends in a spare word, from which steps back reach the last. */
    private long[][] last;

    private long[][] older;
    // The tick on which the next sweep looks at word 0, modulo the columns and modulo the rows.
    private int tickInColumns;
    private int phase;
    /** No word from this one on has been reached, so a sweep ends there unless steps ahead go further. */
    private int reach;

    Frontier(ObstacleMasks masks, long firstTick) {
        this.masks = masks;
        addresses = masks.addresses;
        scratch = new long[addresses.bands == 1 ? 0 : addresses.words];
        last = new long[addresses.bands][];
        older = new long[addresses.bands][];
        for (int band = 0; band < addresses.bands; band++) {
            last[band] = new long[addresses.words + 1];
            older[band] = new long[addresses.words + 1];
        }
        tickInColumns = Math.floorMod(firstTick, addresses.columns);
        phase = Math.floorMod(firstTick, addresses.rows);
    }

    /** Lets the next sweep reach a cell if it is clear, by putting a walker where a step back leads to it. */
    void enter(int word, int bit) {
        older[bit / Long.SIZE][word + 1] |= 1L << bit;
        reach = Math.max(reach, bit < addresses.pitch ? word + 1 : addresses.words);
    }

    /** Makes the next sweep; returns the number of cells that it reached. */
    long sweep() {
        for (int band = 1; band < addresses.bands; band++) {
            stepAsideBetween(band - 1, band);
        }
        long cells = 0;
        for (int band = 0; band < addresses.bands; band++) {
            cells += sweep(band);
        }
        long[][] newest = older;
        older = last;
        last = newest;
        tickInColumns = tickInColumns + 1 == addresses.columns ? 0 : tickInColumns + 1;
        phase = phase + 1 == addresses.rows ? 0 : phase + 1;
        return cells;
    }

    /**
     * Records each step across the border of two bands as if it were a step back, so that each band is swept on its
     * own.
     */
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
        long tailwind = masks.clearOfTailwind(band, tickInColumns);
        long[] headwind = masks.clearOfHeadwind(band);
        long[] crosswinds = masks.clearOfCrosswinds(band, phase, scratch);
        int offset = tickInColumns;
        int end = reach;
        long cells = 0;
        if (addresses.stretches > 1) {
            cells = before[addresses.words - 1] << addresses.pitch;
            next[addresses.words] |= before[0] >>> addresses.pitch;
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
        for (; end < addresses.words; end++) {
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

    /** Offers the cells of the last sweep to an observer, given what a cell in word 0 has cost. */
    void show(Progress progress, long cost) {
        for (int word = 0; word < reach; word++) {
            for (int band = 0; band < addresses.bands; band++) {
                long bits = progress.skips(Long.bitCount(last[band][word])) ? 0 : last[band][word];
                for (; bits != 0; bits &= bits - 1) {
                    if (progress.wantsNext()) {
                        Point cell = addresses.cellAt(word, band * Long.SIZE + Long.numberOfTrailingZeros(bits));
                        progress.show(cell, cost + addresses.lead(cell));
                    }
                }
            }
        }
    }

    /**
     * Tells whether this holds a cell that earlier frontiers lacked, and then makes both hold the cells of either. It
     * is called once in each period of the obstacles, so false proves that nothing new will ever be reached. Adding the
     * earlier cells cannot fake a route: had one led to the goal, it would have done so a period ago.
     *
     * @param earlier the union of the frontiers at the earlier calls
     */
    boolean growsBeyond(Frontier earlier) {
        boolean lastGrows = unite(last, earlier.last);
        return unite(older, earlier.older) || lastGrows;
    }

    private static boolean unite(long[][] now, long[][] earlier) {
        boolean grows = false;
        for (int band = 0; band < now.length; band++) {
            for (int word = 0; word < now[band].length; word++) {
                now[band][word] |= earlier[band][word];
                grows |= now[band][word] != earlier[band][word];
                earlier[band][word] = now[band][word];
            }
        }
        return grows;
    }
}
