package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import java.util.Arrays;

/**
 * A {@link Drift}'s obstacles, laid out on a {@link Course} so that a {@link Frontier} finds the clear cells of a word
 * with two array reads. Threads may share it.
 *
 * <p>The sweep that looks at word 0 on tick {@code t} looks at word {@code w} on tick {@code t + w}, as would someone who
 * walks ahead without a stop. To such a walker the four layers look like this, and so they are stored:
 *
 * <ul>
 *   <li>The <em>tailwind</em> keeps pace, so one word serves the whole sweep.
 *   <li>The <em>headwind</em> passes at double speed, so the sweep reads every second word, from {@code t} on.
 *   <li>A <em>crosswind</em> has moved {@code t + w} rows. Each column is stored with its own {@code w} rows already
 *       moved, which leaves the same move for all. That repeats after as many ticks as there are rows: the
 *       <em>phases</em>.
 * </ul>
 */
final class Lanes {
    final Course course;
    /** By band and column, the cells that the tailwind leaves clear on tick 0. */
    private final long[][] clearOfTailwind;
    /** The same for the headwind, going on from column 0 at the end, so that a sweep's index never has to wrap. */
    private final long[][] clearOfHeadwind;
    /** With one band: by phase and word, the cells that exist and that both crosswinds leave clear. */
    private final long[][] phases;
    /** With more bands, all phases would outgrow the input. So each crosswind is kept, with its rows twice over. */
    private final long[][] rising;

    private final long[][] falling;

    Lanes(Drift drift, Direction travel) {
        course = new Course(drift.width(), drift.height(), travel);
        clearOfTailwind = clearOf(drift.layer(travel), course.columns, 1);
        clearOfHeadwind =
                clearOf(drift.layer(travel.opposite()), course.columns + 2 * course.words, 2 * course.words - 1);
        ColumnBits up = drift.layer(course.isHorizontal() ? Direction.UP : Direction.LEFT);
        ColumnBits down = drift.layer(course.isHorizontal() ? Direction.DOWN : Direction.RIGHT);
        rising = moved(up, 1);
        falling = moved(down, course.rows - 1);
        phases = course.bands == 1 ? allPhases() : new long[0][];
    }

    /** Returns the cells of any word of a band that the tailwind leaves clear. The tick is taken modulo the columns. */
    long clearOfTailwind(int band, int tick) {
        return clearOfTailwind[band][tick == 0 ? 0 : course.columns - tick];
    }

    /** Returns an array in which word {@code w} has the index {@code tick % columns + 2 * w}. */
    long[] clearOfHeadwind(int band) {
        return clearOfHeadwind[band];
    }

    /** Returns the words of a band in a phase, which it may write into an array that is as long as a band. */
    long[] clearOfCrosswinds(int band, int phase, long[] scratch) {
        if (course.bands == 1) {
            return phases[phase];
        }
        int up = band * Long.SIZE + phase;
        int down = band * Long.SIZE + (phase == 0 ? 0 : course.rows - phase);
        Arrays.fill(scratch, -1L);
        remove(scratch, rising[up / Long.SIZE], rising[up / Long.SIZE + 1], up % Long.SIZE);
        remove(scratch, falling[down / Long.SIZE], falling[down / Long.SIZE + 1], down % Long.SIZE);
        return scratch;
    }

    // The JIT vectorises this only while all arrays use the same index and the loop stays this small.
    private static void remove(long[] clear, long[] low, long[] high, int shift) {
        for (int word = 0; word < clear.length; word++) {
            clear[word] &= ~Bits.funnel(low[word], high[word], shift);
        }
    }

    /** Makes each phase from the one before, by turning the rows of all stretches at once. */
    private long[][] allPhases() {
        int lastRow = course.rows - 1;
        long tops = 0;
        for (int stretch = 0; stretch < course.stretches; stretch++) {
            tops |= 1L << (stretch * course.pitch);
        }
        long bottoms = tops << lastRow;
        long cells = tops * Bits.lowest(course.rows);
        // The last stretch may end early. Its missing columns get obstacles on all rows, which no turn moves away.
        long[] up = rising[0];
        long[] down = falling[0];
        for (int word = course.columns - (course.stretches - 1) * course.words; word < course.words; word++) {
            up[word] |= Bits.lowest(course.rows) << ((course.stretches - 1) * course.pitch);
        }
        long[][] all = new long[course.rows][];
        for (int phase = 0; phase < all.length; phase++) {
            long[] clear = new long[course.words];
            for (int word = 0; word < clear.length; word++) {
                long rises = up[word];
                long falls = down[word];
                clear[word] = cells & ~(rises | falls);
                up[word] = (rises & ~tops) >>> 1 | (rises & tops) << lastRow;
                down[word] = (falls & ~bottoms) << 1 | (falls & bottoms) >>> lastRow;
            }
            all[phase] = clear;
        }
        return all;
    }

    /** Lays out some words in which each stretch sees a layer a number of columns further on than the one before. */
    private long[][] clearOf(ColumnBits layer, int length, int columnsPerStretch) {
        long[][] clear = new long[course.bands][];
        for (int band = 0; band < course.bands; band++) {
            long[] words = new long[length];
            long rows = Bits.lowest(course.rows - band * Long.SIZE);
            for (int stretch = 0; stretch < course.stretches; stretch++) {
                int column = stretch * columnsPerStretch % course.columns;
                for (int word = 0; word < course.columns; word++) {
                    words[word] |= (rows & ~layer.word(band, course.facing(column))) << (stretch * course.pitch);
                    column = column + 1 == course.columns ? 0 : column + 1;
                }
            }
            for (int word = course.columns; word < length; word += course.columns) {
                System.arraycopy(words, 0, words, word, Math.min(course.columns, length - word));
            }
            clear[band] = words;
        }
        return clear;
    }

    /** Lays out a crosswind as the sweep of tick 0 sees it, where each tick brings up the cell some rows further down. */
    private long[][] moved(ColumnBits layer, int rowsPerTick) {
        long[][] bands = new long[course.bands == 1 ? 1 : 2 * course.bands][];
        long rows = Bits.lowest(course.rows);
        for (int band = 0; band < bands.length; band++) {
            long[] words = new long[course.words];
            int row = band * Long.SIZE % course.rows;
            for (int stretch = 0; stretch < course.stretches; stretch++) {
                int first = stretch * course.words;
                for (int word = 0; word < Math.min(words.length, course.columns - first); word++) {
                    if (word > 0) {
                        row += rowsPerTick;
                        row -= row >= course.rows ? course.rows : 0;
                    }
                    words[word] |= (rows & layer.wrapped(course.facing(first + word), row)) << (stretch * course.pitch);
                }
            }
            bands[band] = words;
        }
        return bands;
    }
}
