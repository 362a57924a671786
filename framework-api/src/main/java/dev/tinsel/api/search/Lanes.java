package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Drift} laid out for a {@link Frontier} that heads east, or mirrored for one that heads west.
 *
 * <p>Column {@code u} counts in the direction of travel, and is looked at on tick {@code lag + u}. Seen so, the layer
 * that travels along stands still, the oncoming one passes at two columns a column, and the vertical ones are turned by
 * the same amount in every column once each has been turned by its own {@code u} beforehand.
 */
final class Lanes {
    final int width;
    final int height;
    final int bands;
    private final boolean east;
    /** By band, the cells that the layer travelling along leaves clear. */
    private final long[][] clearOfTailwind;
    /** The same for the oncoming layer, three times over, so that an index never has to wrap. */
    private final long[][] clearOfHeadwind;
    /** The vertical layers, each column repeated downwards for the same reason. */
    private final long[][] rising;

    private final long[][] falling;
    /** With one band, every phase of the vertical layers is laid out once. With more, that would outgrow the input. */
    private final long @Nullable [][] phases;

    Lanes(Drift drift, boolean east) {
        this.east = east;
        width = drift.width();
        height = drift.height();
        bands = ColumnBits.bandsFor(height);
        clearOfTailwind = clearOf(drift.layer(east ? Direction.RIGHT : Direction.LEFT), 1);
        clearOfHeadwind = clearOf(drift.layer(east ? Direction.LEFT : Direction.RIGHT), 3);
        rising = turned(drift.layer(Direction.UP), 1);
        falling = turned(drift.layer(Direction.DOWN), height - 1);
        phases = bands == 1 ? allPhases() : null;
    }

    /** Turns a column of the drift into one of the lanes, and back. */
    int column(int x) {
        return east ? x : width - 1 - x;
    }

    /** Returns the rows of a band that exist and are clear of the layer travelling along, in every column. */
    long clearOfTailwind(int band, int lagInWidth) {
        return clearOfTailwind[band][lagInWidth == 0 ? 0 : width - lagInWidth];
    }

    /** Returns the words in which column {@code u} has the index {@code lagInWidth + 2 * u}. */
    long[] clearOfHeadwind(int band) {
        return clearOfHeadwind[band];
    }

    /** Returns a word for each column, perhaps in the scratch array, which is as long as the lanes. */
    long[] clearOfCrosswinds(int band, int lagInHeight, long[] scratch) {
        return phases != null ? phases[lagInHeight] : layOutCrosswinds(band, lagInHeight, scratch);
    }

    private long[] layOutCrosswinds(int band, int lagInHeight, long[] clear) {
        int up = band * Long.SIZE + lagInHeight;
        int down = band * Long.SIZE + (lagInHeight == 0 ? 0 : height - lagInHeight);
        Arrays.fill(clear, -1L);
        remove(clear, rising[up / Long.SIZE], rising[up / Long.SIZE + 1], up % Long.SIZE);
        remove(clear, falling[down / Long.SIZE], falling[down / Long.SIZE + 1], down % Long.SIZE);
        return clear;
    }

    // The JIT vectorises this only while all arrays use the same index and the loop stays this small.
    private static void remove(long[] clear, long[] low, long[] high, int shift) {
        for (int u = 0; u < clear.length; u++) {
            clear[u] &= ~Bits.funnel(low[u], high[u], shift);
        }
    }

    private long[][] allPhases() {
        long[][] all = new long[height][];
        for (int phase = 0; phase < height; phase++) {
            all[phase] = layOutCrosswinds(0, phase, new long[width]);
        }
        return all;
    }

    private long[][] clearOf(ColumnBits layer, int copies) {
        long[][] clear = new long[bands][copies * width];
        for (int band = 0; band < bands; band++) {
            long rows = Bits.lowest(height - band * Long.SIZE);
            for (int u = 0; u < width; u++) {
                clear[band][u] = rows & ~layer.word(band, column(u));
            }
            for (int copy = 1; copy < copies; copy++) {
                System.arraycopy(clear[band], 0, clear[band], copy * width, width);
            }
        }
        return clear;
    }

    private long[][] turned(ColumnBits layer, int rowsPerColumn) {
        long[][] words = new long[2 * bands][width];
        for (int word = 0; word < words.length; word++) {
            int row = word * Long.SIZE % height;
            for (int u = 0; u < width; u++) {
                words[word][u] = layer.wrapped(column(u), row);
                row += rowsPerColumn;
                row -= row >= height ? height : 0;
            }
        }
        return words;
    }
}
