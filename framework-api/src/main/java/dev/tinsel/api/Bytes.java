package dev.tinsel.api;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Tests eight bytes at once, in one {@code long} (SIMD within a register). The result for each byte is its top bit. */
final class Bytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = 0x8080808080808080L;
    /** Multiplying by this gathers the eight top bits in the highest byte. */
    private static final long GATHER = 0x0002040810204081L;

    private Bytes() {}

    /** Returns room for some bytes, with zeros after them up to a multiple of 64. */
    static byte[] padded(int length) {
        return new byte[(length + Long.SIZE - 1) & -Long.SIZE];
    }

    /** Returns the first index at or after {@code from} that is not printable ASCII. The array must end in 8 zeros. */
    static int nextUnprintable(byte[] bytes, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            // A carry can only spoil the results after the first one.
            long found = (word | (word + ONES) | ~(word + 0x60 * ONES)) & TOPS;
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
    }

    /** Returns a hash in which every byte moves every bit. The bytes are {@link #padded}. */
    static int hash(byte[] bytes) {
        long hash = 0;
        for (int at = 0; at < bytes.length; at += Long.BYTES) {
            hash = (hash ^ (long) WORDS.get(bytes, at)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return Long.hashCode(hash);
    }

    /** Sets the bit of each byte that equals a symbol. The bytes are ASCII and {@link #padded}. */
    static void markMatches(byte[] bytes, char symbol, long[] bits) {
        long pattern = symbol * ONES;
        for (int block = 0; block < bits.length; block++) {
            long differing = 0;
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                long word = (long) WORDS.get(bytes, block * Long.SIZE + shift);
                differing |= (((((word ^ pattern) + ~TOPS) & TOPS) * GATHER) >>> 56) << shift;
            }
            bits[block] |= ~differing;
        }
    }
}
