package dev.tinsel.api.search;

import java.util.BitSet;

/** A set of cells with a column to a word. A <em>band</em> is 64 rows; taller columns have a word in each band. */
final class ColumnBits {
    private final long[][] bands;
    private final int height;

    ColumnBits(BitSet cells, int width, int height) {
        this.height = height;
        bands = new long[bandsFor(height)][width];
        long[] rows = cells.toLongArray();
        for (int y = 0; y < height; y++) {
            long[] band = bands[y / Long.SIZE];
            long bit = 1L << y;
            for (int x = 0; x < width; x += Long.SIZE) {
                for (long row = Bits.slice(rows, y * width + x, width - x); row != 0; row &= row - 1) {
                    band[x + Long.numberOfTrailingZeros(row)] |= bit;
                }
            }
        }
    }

    static int bandsFor(int height) {
        return (height + Long.SIZE - 1) / Long.SIZE;
    }

    boolean get(int x, int y) {
        return (bands[y / Long.SIZE][x] >>> y & 1) != 0;
    }

    long word(int band, int x) {
        return bands[band][x];
    }

    /** Returns 64 cells of a column from a row downwards, going on from the top as often as it takes. */
    long wrapped(int x, int fromRow) {
        int band = fromRow / Long.SIZE;
        long bits = Bits.funnel(bands[band][x], band + 1 < bands.length ? bands[band + 1][x] : 0, fromRow % Long.SIZE);
        for (int filled = height - fromRow; filled < Long.SIZE; filled += height) {
            bits |= bands[0][x] << filled;
        }
        return bits;
    }
}
