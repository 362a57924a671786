package dev.tinsel.api;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Tests eight bytes at once, in one {@code long} (SIMD within a register). The result for each byte is its top bit. */
final class Bytes {
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = 0x8080808080808080L;
    /** So many words are worked on at a time, which stay in the processor's cache. */
    private static final int CHUNK = 256;

    private Bytes() {}

    /** Returns room for some bytes, with zeros after them up to a multiple of 64. */
    static byte[] padded(int length) {
        return new byte[(length + Long.SIZE - 1) & -Long.SIZE];
    }

    /**
     * Returns each whole eight bytes as a word, the first byte lowest. One copy is far quicker in a new JVM than
     * reading word by word through a view.
     */
    static long[] words(byte[] bytes) {
        long[] words = new long[bytes.length / Long.BYTES];
        view(bytes).asLongBuffer().get(words);
        return words;
    }

    /** Returns the index of the first byte at or after {@code from} that is not printable ASCII. There must be one. */
    static int nextUnprintable(long[] words, int from) {
        long wanted = TOPS << (from * Byte.SIZE);
        for (int index = from / Long.BYTES; ; index++) {
            long word = words[index];
            long low = word & ~TOPS;
            long found = (word | (low + ONES) | ~(low + 0x60 * ONES)) & wanted;
            if (found != 0) {
                return index * Long.BYTES + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
            wanted = TOPS;
        }
    }

    /** Returns a hash in which every byte moves every bit. The bytes are {@link #padded}. */
    static int hash(byte[] bytes) {
        ByteBuffer words = view(bytes);
        long hash = 0;
        for (int at = 0; at < bytes.length; at += Long.BYTES) {
            hash = (hash ^ words.getLong(at)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return Long.hashCode(hash);
    }

    /** Returns a bit for each byte, which is set if that is one of the symbols. The bytes are {@link #padded} ASCII. */
    static long[] matches(byte[] bytes, String symbols) {
        LongBuffer source = view(bytes).asLongBuffer();
        long[] words = new long[Math.min(source.remaining(), CHUNK)];
        long[] matching = new long[words.length];
        long[] bits = new long[bytes.length / Long.SIZE];
        while (source.hasRemaining()) {
            int firstBlock = source.position() / Byte.SIZE;
            int count = Math.min(source.remaining(), CHUNK);
            source.get(words, 0, count);
            Arrays.fill(matching, 0);
            for (int i = 0; i < symbols.length(); i++) {
                if (Symbols.isPrintable(symbols.charAt(i))) {
                    markMatches(words, symbols.charAt(i) * ONES, matching);
                }
            }
            for (int block = 0; block < count / Byte.SIZE; block++) {
                bits[firstBlock + block] = gather(matching, block * Byte.SIZE);
            }
        }
        transposeEach(bits);
        return bits;
    }

    /** Gathers the top bits of eight words: that of byte b of word w becomes bit w of byte b. */
    private static long gather(long[] words, int first) {
        long bits = 0;
        for (int i = 0; i < Byte.SIZE; i++) {
            bits = bits >>> 1 | words[first + i];
        }
        return bits;
    }

    /** In each word, swaps bit i of byte j with bit j of byte i. The JIT vectorises this loop. */
    private static void transposeEach(long[] words) {
        for (int i = 0; i < words.length; i++) {
            long word = swapBits(words[i], 0x00AA00AA00AA00AAL, 7);
            word = swapBits(word, 0x0000CCCC0000CCCCL, 14);
            words[i] = swapBits(word, 0x00000000F0F0F0F0L, 28);
        }
    }

    /** Swaps the bits under a mask with those that lie a distance above them. */
    private static long swapBits(long word, long mask, int distance) {
        long differing = (word ^ word >>> distance) & mask;
        return word ^ differing ^ differing << distance;
    }

    // The JIT vectorises this loop.
    private static void markMatches(long[] words, long pattern, long[] matching) {
        for (int i = 0; i < words.length; i++) {
            matching[i] |= (TOPS - (words[i] ^ pattern)) & TOPS;
        }
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
