package dev.tinsel.api.internal.support;

/** Operations on bit strings that are stored in {@code long} words. */
public final class Bits {
    private Bits() {}

    /** Returns a word whose lowest bits are set: all of them if the count is 64 or more. */
    public static long lowest(int count) {
        return count >= Long.SIZE ? -1L : (1L << count) - 1;
    }

    /**
     * Returns 1 if {@code a < b}, and otherwise 0. It takes the sign of the difference, corrected for overflow, because
     * the JIT may turn a comparison into a branch, which is slow where the outcome is a toss-up.
     */
    public static int oneIfLess(long a, long b) {
        long difference = a - b;
        return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> (Long.SIZE - 1));
    }

    /** Returns 1 if {@code a != b}, and otherwise 0, without a branch. */
    public static int oneIfDifferent(long a, long b) {
        return (int) (((a - b) | (b - a)) >>> (Long.SIZE - 1));
    }

    /**
     * A funnel shift: returns the 64 bits that begin at bit {@code shift}, 0 to 63, of {@code low} and go on in {@code
     * high}.
     */
    public static long funnel(long low, long high, int shift) {
        return low >>> shift | high << 1 << (Long.SIZE - 1 - shift);
    }

    /**
     * Transposes a 64 by 64 bit matrix in place, by swapping two opposite quarters, then those of each quarter, and so
     * on.
     */
    public static void transpose(long[] square) {
        long lowerHalves = 0xFFFFFFFFL;
        for (int half = Long.SIZE / 2; half > 0; half /= 2, lowerHalves ^= lowerHalves << half) {
            for (int pair = 0; pair < Long.SIZE / 2; pair++) {
                int row = pair + (pair & -half);
                long differing = (square[row] >>> half ^ square[row + half]) & lowerHalves;
                square[row] ^= differing << half;
                square[row + half] ^= differing;
            }
        }
    }

    /** Returns up to 64 bits from an index on. Past the end of the array they are clear. */
    public static long slice(long[] words, int from, int count) {
        int word = from / Long.SIZE;
        long low = word < words.length ? words[word] : 0;
        long high = word + 1 < words.length ? words[word + 1] : 0;
        return funnel(low, high, from % Long.SIZE) & lowest(count);
    }
}
