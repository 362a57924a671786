package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hash table from objects to ids, with separate chaining through arrays.
 *
 * <p>A bucket is chosen by the hash almost as it is. Neighbouring states tend to have neighbouring hashes, so a search
 * keeps returning to the same few cache lines. Mixing the bits would undo that.
 */
final class ObjectTable {
    private static final int MOST_WITH_ONE_HASH = 32;

    /** For each bucket, its newest entry. Entries count from 1, so that 0 ends a chain. */
    private int[] buckets = new int[128];
    /** For each entry, its hash in the lower half and the next entry of its bucket in the upper. */
    private long[] links = new long[64];

    private Object[] objects = new Object[64];
    private int[] ids = new int[64];
    private int end = 1;
    /**
     * Holds {@code Comparable} objects of which too many have one hash, since a {@code HashMap} keeps those in a tree.
     */
    private @Nullable Map<Object, Integer> crowded;

    int idOf(Object object, int newId) {
        return idOf(object, object.hashCode(), newId);
    }

    /** Returns the id of an equal object that came with the same hash; if there is none, this one gets the new id. */
    int idOf(Object object, int hash, int newId) {
        int sameHash = 0;
        for (int entry = buckets[bucket(hash)]; entry != 0; ) {
            long link = links[entry];
            if ((int) link == hash) {
                Object known = objects[entry];
                if (object.equals(known) || object == known) {
                    return ids[entry];
                }
                sameHash++;
            }
            entry = (int) (link >>> Integer.SIZE);
        }
        return add(object, hash, newId, sameHash);
    }

    private int add(Object object, int hash, int newId, int sameHash) {
        if (sameHash >= MOST_WITH_ONE_HASH && (crowded != null || object instanceof Comparable)) {
            return idAmongCrowded(object, newId);
        }
        if (end == ids.length) {
            grow();
        }
        objects[end] = object;
        ids[end] = newId;
        link(end++, hash);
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

    private void link(int entry, int hash) {
        int bucket = bucket(hash);
        links[entry] = (long) buckets[bucket] << Integer.SIZE | Integer.toUnsignedLong(hash);
        buckets[bucket] = entry;
    }

    private void grow() {
        buckets = new int[Capacity.doubled(buckets.length)];
        links = Arrays.copyOf(links, 2 * end);
        objects = Arrays.copyOf(objects, 2 * end);
        ids = Arrays.copyOf(ids, 2 * end);
        for (int entry = 1; entry < end; entry++) {
            link(entry, (int) links[entry]);
        }
    }
}
