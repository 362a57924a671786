package dev.tinsel.api.internal.support;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists that grow by adding a page of fixed size. A single array that doubles would need up to three times the room of
 * its content while it is copied, and the garbage collector makes each store of an object into a huge array expensive.
 * Only the first page starts small and doubles.
 */
public abstract class PagedList {
    private static final int BITS = 12;
    private static final int PAGE = 1 << BITS;
    private static final int FIRST_PAGE = Capacity.FIRST;

    private int size;
    private int capacity = FIRST_PAGE;

    /** Returns the number of elements. */
    public final int size() {
        return size;
    }

    /** Gives a page, which may be the one after the last, a new length. */
    abstract void resize(int page, int length);

    /** Makes room for one more element, and returns its index. */
    final int append() {
        if (size == capacity) {
            int length = Math.min(Capacity.grown(size), PAGE);
            resize(size >>> BITS, length);
            capacity = (size & -PAGE) + length;
        }
        return size++;
    }

    private static <T> T[] withRoomFor(int page, T[] pages) {
        return page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
    }

    /** A list of {@code int}s. */
    public static final class OfInt extends PagedList {
        private int[][] pages = {new int[FIRST_PAGE]};

        /** Returns an element. */
        public int get(int index) {
            return pages[index >>> BITS][index & (PAGE - 1)];
        }

        /** Appends an element. */
        public void add(int value) {
            int index = append();
            pages[index >>> BITS][index & (PAGE - 1)] = value;
        }

        @Override
        void resize(int page, int length) {
            pages = withRoomFor(page, pages);
            pages[page] = page == 0 ? Arrays.copyOf(pages[0], length) : new int[length];
        }
    }

    /** A list of {@code long}s. */
    public static final class OfLong extends PagedList {
        private long[][] pages = {new long[FIRST_PAGE]};

        /** Returns an element. */
        public long get(int index) {
            return pages[index >>> BITS][index & (PAGE - 1)];
        }

        /** Appends an element. */
        public void add(long value) {
            int index = append();
            pages[index >>> BITS][index & (PAGE - 1)] = value;
        }

        @Override
        void resize(int page, int length) {
            pages = withRoomFor(page, pages);
            pages[page] = page == 0 ? Arrays.copyOf(pages[0], length) : new long[length];
        }
    }

    /** A list of objects. */
    public static final class OfObject extends PagedList {
        private @Nullable Object[][] pages = {new Object[FIRST_PAGE]};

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
        void resize(int page, int length) {
            pages = withRoomFor(page, pages);
            pages[page] = page == 0 ? Arrays.copyOf(pages[0], length) : new Object[length];
        }
    }
}
