package dev.tinsel.api.internal.drift;

import dev.tinsel.api.Direction;
import dev.tinsel.api.internal.support.Bits;
import java.util.Arrays;

/**
 * The obstacles as precomputed bit masks, so that a {@link Frontier} finds the clear cells of a word with two array
 * reads. Threads may share it.
 *
 * <p>A sweep looks at word {@code w} on tick {@code t + w}, like a walker who goes ahead without a stop. The four
 * layers are named, and stored, as that walker sees them:
 *
 * <ul>
 *   <li>The <em>tailwind</em> moves with the walker, so one word serves the whole sweep.
 *   <li>The <em>headwind</em> comes at double speed, so the sweep reads every second word, from {@code t} on.
 *   <li>Each of the two <em>crosswinds</em> has moved {@code t + w} rows. A column is stored with its {@code w} rows
 *       already moved, which leaves the same move for all columns. That move repeats after as many ticks as there are
 *       rows; {@code t} modulo the rows is the <em>phase</em>.
 * </ul>
 */
final class ObstacleMasks {
    final CellAddresses addresses;
    /** By band and column, the cells that the tailwind leaves clear on tick 0. */
    private final long[][] clearOfTailwind;
    /** The same for the headwind, going on from column 0 at the end, so that a sweep's index never has to wrap. */
    private final long[][] clearOfHeadwind;
    /** With one band: by phase and word, the cells that exist and that both crosswinds leave clear. */
    private final long[][] phases;
    /** With more bands, all phases would outgrow the input. So each crosswind is kept, with its rows twice over. */
    private final long[][] rising;

    private final long[][] falling;

    ObstacleMasks(ObstacleLayers layers, Direction travel) {
        addresses = new CellAddresses(layers.width(), layers.height(), travel);
        clearOfTailwind = clearOf(layers.layer(travel), addresses.columns, 1);
        clearOfHeadwind = clearOf(
                layers.layer(travel.opposite()), addresses.columns + 2 * addresses.words, 2 * addresses.words - 1);
        ColumnBits up = layers.layer(addresses.isHorizontal() ? Direction.UP : Direction.LEFT);
        ColumnBits down = layers.layer(addresses.isHorizontal() ? Direction.DOWN : Direction.RIGHT);
        rising = moved(up, 1);
        falling = moved(down, addresses.rows - 1);
        phases = addresses.bands == 1 ? allPhases() : new long[0][];
    }

    /** Returns the cells of any word of a band that the tailwind leaves clear. The tick is taken modulo the columns. */
    long clearOfTailwind(int band, int tick) {
        return clearOfTailwind[band][tick == 0 ? 0 : addresses.columns - tick];
    }

    /** Returns an array in which word {@code w} has the index {@code tick % columns + 2 * w}. */
    long[] clearOfHeadwind(int band) {
        return clearOfHeadwind[band];
    }

    /** Returns the words of a band in a phase, which it may write into an array that is as long as a band. */
    long[] clearOfCrosswinds(int band, int phase, long[] scratch) {
        if (addresses.bands == 1) {
            return phases[phase];
        }
        int up = band * Long.SIZE + phase;
        int down = band * Long.SIZE + (phase == 0 ? 0 : addresses.rows - phase);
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
        int lastRow = addresses.rows - 1;
        long tops = 0;
        for (int stretch = 0; stretch < addresses.stretches; stretch++) {
            tops |= 1L << (stretch * addresses.pitch);
        }
        long cells = tops * Bits.lowest(addresses.rows);
        // The last stretch may end early. Its missing columns get obstacles on all rows, which no turn moves away.
        long[] up = rising[0];
        long[] down = falling[0];
        for (int word = addresses.columns - (addresses.stretches - 1) * addresses.words;
                word < addresses.words;
                word++) {
            up[word] |= Bits.lowest(addresses.rows) << ((addresses.stretches - 1) * addresses.pitch);
        }
        long[][] all = new long[addresses.rows][];
        for (int phase = 0; phase < all.length; phase++) {
            all[phase] = clearOfBoth(up, down, cells);
            turn(up, tops, 1, lastRow);
            turn(down, tops * Bits.lowest(lastRow), lastRow, 1);
        }
        return all;
    }

    private static long[] clearOfBoth(long[] up, long[] down, long cells) {
        long[] clear = new long[up.length];
        for (int word = 0; word < clear.length; word++) {
            clear[word] = cells & ~(up[word] | down[word]);
        }
        return clear;
    }

    /** Moves the rows of each stretch up, except that the highest ones, given as a mask, go round to the bottom. */
    private static void turn(long[] words, long highest, int rowsUp, int rowsDown) {
        for (int word = 0; word < words.length; word++) {
            words[word] = (words[word] & ~highest) >>> rowsUp | (words[word] & highest) << rowsDown;
        }
    }

    /**
     * Returns, by band, words whose set bits are the cells that a layer leaves clear.
     *
     * @param length the number of words; past the last column they start again from the first
     * @param columnsPerStretch how many columns further on each stretch reads the layer than the stretch before
     */
    private long[][] clearOf(ColumnBits layer, int length, int columnsPerStretch) {
        long[][] clear = new long[addresses.bands][];
        for (int band = 0; band < addresses.bands; band++) {
            long[] words = new long[length];
            long rows = Bits.lowest(addresses.rows - band * Long.SIZE);
            for (int stretch = 0; stretch < addresses.stretches; stretch++) {
                int column = stretch * columnsPerStretch % addresses.columns;
                for (int word = 0; word < addresses.columns; word++) {
                    words[word] |= (rows & ~layer.word(band, addresses.facing(column))) << (stretch * addresses.pitch);
                    column = column + 1 == addresses.columns ? 0 : column + 1;
                }
            }
            for (int word = addresses.columns; word < length; word += addresses.columns) {
                System.arraycopy(words, 0, words, word, Math.min(addresses.columns, length - word));
            }
            clear[band] = words;
        }
        return clear;
    }

    /**
     * Returns, by band, a crosswind as the sweep of tick 0 sees it.
     *
     * @param rowsPerTick how many rows up the layer moves in a tick, modulo the rows
     */
    private long[][] moved(ColumnBits layer, int rowsPerTick) {
        long[][] bands = new long[addresses.bands == 1 ? 1 : 2 * addresses.bands][];
        long rows = Bits.lowest(addresses.rows);
        for (int band = 0; band < bands.length; band++) {
            long[] words = new long[addresses.words];
            int row = band * Long.SIZE % addresses.rows;
            for (int stretch = 0; stretch < addresses.stretches; stretch++) {
                int first = stretch * addresses.words;
                for (int word = 0; word < Math.min(words.length, addresses.columns - first); word++) {
                    if (word > 0) {
                        row += rowsPerTick;
                        row -= row >= addresses.rows ? addresses.rows : 0;
                    }
                    words[word] |=
                            (rows & layer.wrapped(addresses.facing(first + word), row)) << (stretch * addresses.pitch);
                }
            }
            bands[band] = words;
        }
        return bands;
    }
}
