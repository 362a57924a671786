package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.PagedList;
import org.jspecify.annotations.Nullable;

/**
 * A map from keys to ids. While the keys lie close together it is a direct-address table: the key is an index into an
 * array, whose pages are made as they are needed. When that would waste too much room it becomes a hash table, and
 * tries the array again once there are eight times as many keys.
 */
final class KeyTable {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;
    /** The most slots of the array for each key, which then takes about the room of a hash table. */
    private static final int SLOTS_PER_KEY = 6;
    /** So many pages are allowed whatever they hold, since a search fills its pages only as it goes on. */
    private static final int FREE_PAGES = 256;

    private int keyBits;
    private int size;
    /** Each slot holds an id plus 1, or 0 while it is free. */
    private int[][] pages = new int[1][];

    private int pageCount;
    private @Nullable Hashed hashed;
    private long sizeToRetry;

    /** The hash table: it numbers the keys, and keeps the id for each of those numbers. */
    private static final class Hashed {
        private final PackedNumbering keys = new PackedNumbering(PackedNumbering.SPARSE);
        private final PagedList.OfInt ids = new PagedList.OfInt();

        int idOf(long key, int newId) {
            int number = keys.idOf(key);
            if (number < ids.size()) {
                return ids.get(number);
            }
            ids.add(newId);
            return newId;
        }
    }

    /** Returns the id of a key; if it has none, it gets the new one. */
    int idOf(long key, int newId) {
        int id = find(key, newId);
        if (id == newId && ++size == sizeToRetry) {
            moveKeys(keyBits, -1L, 0, 0);
        }
        return id;
    }

    private int find(long key, int newId) {
        if (hashed != null) {
            return hashed.idOf(key, newId);
        }
        int[] page = pages[(int) (key >>> PAGE_BITS)];
        if (page == null) {
            addPage(key);
            return find(key, newId);
        }
        int slot = (int) key & (PAGE - 1);
        if (page[slot] == 0) {
            page[slot] = newId + 1;
        }
        return page[slot] - 1;
    }

    private void addPage(long key) {
        if (++pageCount <= FREE_PAGES + (long) size * SLOTS_PER_KEY / PAGE) {
            pages[(int) (key >>> PAGE_BITS)] = new int[1 << Math.min(keyBits, PAGE_BITS)];
        } else {
            int[][] old = pages;
            turnToHashing();
            copy(old, -1L, 0, 0);
        }
    }

    private void turnToHashing() {
        pages = new int[0][];
        hashed = new Hashed();
        sizeToRetry = 8L * Math.max(size, PAGE);
    }

    /**
     * Rewrites every key, after the {@link KeyLayout} has made one part wider.
     *
     * @param bits the width of the new keys
     * @param kept a mask of the low bits that stay in place
     * @param shift how far the other bits move up
     * @param added what is then added, because the part's lowest value has gone down
     */
    void moveKeys(int bits, long kept, int shift, long added) {
        int[][] oldPages = pages;
        Hashed oldHashed = hashed;
        keyBits = bits;
        long pagesInAll = 1L << Math.max(0, bits - PAGE_BITS);
        if (pagesInAll <= 64L * FREE_PAGES + size) {
            pages = new int[(int) pagesInAll][];
            pageCount = 0;
            hashed = null;
            sizeToRetry = 0;
        } else {
            turnToHashing();
        }
        copy(oldPages, kept, shift, added);
        for (int number = 0; oldHashed != null && number < oldHashed.ids.size(); number++) {
            find(moved(oldHashed.keys.state(number), kept, shift, added), oldHashed.ids.get(number));
        }
    }

    /** Lets go of each old page once it is copied, so that two whole tables never take up room at once. */
    private void copy(int[][] old, long kept, int shift, long added) {
        for (int index = 0; index < old.length; index++) {
            int[] page = old[index];
            old[index] = null;
            for (int slot = 0; page != null && slot < page.length; slot++) {
                if (page[slot] != 0) {
                    find(moved((long) index << PAGE_BITS | slot, kept, shift, added), page[slot] - 1);
                }
            }
        }
    }

    private static long moved(long key, long kept, int shift, long added) {
        return ((key & ~kept) << shift | (key & kept)) + added;
    }
}
