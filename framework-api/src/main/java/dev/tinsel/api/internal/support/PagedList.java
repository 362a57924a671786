package dev.tinsel.api.internal.support;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists that grow by adding a page of fixed size. A single array that doubles would need up to three times the room of
 * its content while it is copied. But it is faster, so a list of numbers begins with one, its <em>head</em>.
 */
public abstract class PagedList {
    private static final int BITS = 12;
    private static final int PAGE = 1 << BITS;
    /** Growing fourfold from {@link Capacity#FIRST} reaches both this and {@link #PAGE} exactly. */
    private static final int LONGEST_HEAD = 64 * PAGE;

    private int size;
    private int capacity = Capacity.FIRST;

    /** Returns the number of elements. */
    public final int size() {
        return size;
    }

    /** Makes room when a capacity is full, and returns the new one. */
    abstract int grow(int full);

    /** Makes room for one more element, and returns its index. */
    final int append() {
        if (size == capacity) {
            capacity = grow(size);
        }
        return size++;
    }

    private static <T> T[] withPage(T[] pages, int number, T page) {
        T[] enough = number < pages.length ? pages : Arrays.copyOf(pages, 2 * number);
        enough[number] = page;
        return enough;
    }

    /** A list of {@code int}s. */
    public static final class OfInt extends PagedList {
        private int[] head = new int[Capacity.FIRST];
        private int[][] pages = {};

        /** Returns an element. */
        public int get(int index) {
            return index < head.length ? head[index] : pages[index >>> BITS][index & (PAGE - 1)];
        }

        /** Appends an element. */
        public void add(int value) {
            int index = append();
            if (index < head.length) {
                head[index] = value;
            } else {
                pages[index >>> BITS][index & (PAGE - 1)] = value;
            }
        }

        @Override
        int grow(int full) {
            if (full < LONGEST_HEAD) {
                head = Arrays.copyOf(head, 4 * full);
                return head.length;
            }
            pages = withPage(pages, full >>> BITS, new int[PAGE]);
            return full + PAGE;
        }
    }

    /** A list of {@code long}s. */
    public static final class OfLong extends PagedList {
        private long[] head = new long[Capacity.FIRST];
        private long[][] pages = {};

        /** Returns an element. */
        public long get(int index) {
            return index < head.length ? head[index] : pages[index >>> BITS][index & (PAGE - 1)];
        }

        /** Appends an element. */
        public void add(long value) {
            int index = append();
            if (index < head.length) {
                head[index] = value;
            } else {
                pages[index >>> BITS][index & (PAGE - 1)] = value;
            }
        }

        @Override
        int grow(int full) {
            if (full < LONGEST_HEAD) {
                head = Arrays.copyOf(head, 4 * full);
                return head.length;
            }
            pages = withPage(pages, full >>> BITS, new long[PAGE]);
            return full + PAGE;
        }
    }

    /**
     * A list of objects. It has no head, since the garbage collector makes each store of an object into a huge array
     * expensive. Its first page starts small.
     */
    public static final class OfObject extends PagedList {
        private @Nullable Object[][] pages = {new Object[Capacity.FIRST]};

        /** Returns an element, or null if it was cleared. */
        public @Nullable Object get(int index) {
            return pages[index >>> BITS][index & (PAGE - 1)];
        }

        /** Appends an element. */
        public void add(Object value) {
            int index = append();
            pages[index >>> BITS][index & (PAGE - 1)] = value;
        }

        /** Lets an element be garbage collected. The others keep their indexes. */
        public void clear(int index) {
            pages[index >>> BITS][index & (PAGE - 1)] = null;
        }

        @Override
        int grow(int full) {
            if (full < PAGE) {
                pages[0] = Arrays.copyOf(pages[0], 4 * full);
                return 4 * full;
            }
            pages = withPage(pages, full >>> BITS, new Object[PAGE]);
            return full + PAGE;
        }
    }
}
