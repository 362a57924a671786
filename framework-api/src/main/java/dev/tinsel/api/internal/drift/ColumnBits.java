package dev.tinsel.api.internal.drift;

import dev.tinsel.api.internal.support.Bits;
import java.util.BitSet;

/**
 * A set of cells, stored as one word for each column. A <em>band</em> is 64 rows; a taller column has a word in each
 * band. A rectangle that is taller than wide is stored with x and y swapped, so that columns are always the short side.
 */
final class ColumnBits {
    private final long[][] bands;
    private final int rows;
    private final boolean empty;

    /**
     * Copies a set of cells.
     *
     * @param cells a bit for each cell of the rectangle, row by row
     */
    ColumnBits(BitSet cells, int width, int height) {
        rows = Math.min(width, height);
        empty = cells.isEmpty();
        bands = new long[bandsFor(rows)][];
        long[] words = cells.toLongArray();
        for (int band = 0; band < bands.length; band++) {
            int first = band * Long.SIZE;
            bands[band] = swapsAxes(width, height)
                    ? slices(words, first, width, height)
                    : transposed(words, first, width, Math.min(Long.SIZE, height - first));
        }
    }

    static boolean swapsAxes(int width, int height) {
        return height > width;
    }

    static int bandsFor(int rows) {
        return (rows + Long.SIZE - 1) / Long.SIZE;
    }

    private static long[] slices(long[] words, int firstX, int width, int height) {
        long[] band = new long[height];
        for (int y = 0; y < height; y++) {
            band[y] = Bits.slice(words, y * width + firstX, width - firstX);
        }
        return band;
    }

    private static long[] transposed(long[] words, int firstY, int width, int rows) {
        long[] band = new long[width];
        long[] square = new long[Long.SIZE];
        for (int x = 0; x < width; x += Long.SIZE) {
            for (int row = 0; row < Long.SIZE; row++) {
                square[row] = row < rows ? Bits.slice(words, (firstY + row) * width + x, width - x) : 0;
            }
            Bits.transpose(square);
            System.arraycopy(square, 0, band, x, Math.min(Long.SIZE, width - x));
        }
        return band;
    }

    boolean isEmpty() {
        return empty;
    }

    boolean get(int column, int row) {
        return (bands[row / Long.SIZE][column] >>> row & 1) != 0;
    }

    long word(int band, int column) {
        return bands[band][column];
    }

    /** Returns 64 cells of a column from a row downwards, going on from the top once it passes the bottom. */
    long wrapped(int column, int fromRow) {
        int band = fromRow / Long.SIZE;
        long below = band + 1 < bands.length ? bands[band + 1][column] : 0;
        long bits = Bits.funnel(bands[band][column], below, fromRow % Long.SIZE);
        return rows - fromRow < Long.SIZE ? bits | bands[0][column] << (rows - fromRow) : bits;
    }
}
