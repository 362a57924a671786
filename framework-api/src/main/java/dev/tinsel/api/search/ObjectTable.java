package dev.tinsel.api.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the id of any object by a hash and its {@code equals}. The objects lie in a list, by id, that the caller fills.
 *
 * <p>Buckets are chained through arrays, and indexed by the hash almost as it is. Neighbouring states tend to have
 * neighbouring hashes, so a search keeps returning to the same few cache lines, which mixing the bits would undo.
 */
final class ObjectTable {
    private static final int LONGEST_CHAIN = 32;
    // An entry is three ints. Entries are named by their first index, which is never 0.
    private static final int HASH = 0;
    private static final int ID = 1;
    private static final int NEXT = 2;
    private static final int ENTRY = 3;

    private final Pages.OfObject objects;
    private int[] buckets = new int[128];
    private int[] entries = new int[64 * ENTRY];
    private int end = ENTRY;
    /** Takes what would make a chain too long, if it can be sorted: a {@code HashMap} then searches a tree. */
    private @Nullable Map<Object, Integer> crowded;

    ObjectTable(Pages.OfObject objects) {
        this.objects = objects;
    }

    /** Returns the id of an equal object that came with the same hash; if there is none, this one gets the new id. */
    int idOf(Object object, int hash, int newId) {
        int length = 0;
        for (int entry = buckets[bucket(hash)]; entry != 0; entry = entries[entry + NEXT]) {
            if (entries[entry + HASH] == hash) {
                Object known = objects.get(entries[entry + ID]);
                if (object == known || (known != null && object.equals(known))) {
                    return entries[entry + ID];
                }
                length++;
            }
        }
        if (length >= LONGEST_CHAIN && (crowded != null || object instanceof Comparable)) {
            return idAmongCrowded(object, newId);
        }
        if (end == entries.length) {
            grow();
        }
        entries[end + HASH] = hash;
        entries[end + ID] = newId;
        link(end);
        end += ENTRY;
        return newId;
    }

    private int idAmongCrowded(Object object, int newId) {
        if (crowded == null) {
            crowded = new HashMap<>();
        }
        Integer known = crowded.putIfAbsent(object, newId);
        return known == null ? newId : known;
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (buckets.length - 1);
    }

    private void link(int entry) {
        int bucket = bucket(entries[entry + HASH]);
        entries[entry + NEXT] = buckets[bucket];
        buckets[bucket] = entry;
    }

    private void grow() {
        entries = Arrays.copyOf(entries, Capacity.doubled(end));
        buckets = new int[2 * buckets.length];
        for (int entry = ENTRY; entry < end; entry += ENTRY) {
            link(entry);
        }
    }
}
