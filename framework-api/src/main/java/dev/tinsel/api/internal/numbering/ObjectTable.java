package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers objects from 0 by their own {@code equals}. It is a hash table with separate chaining through arrays, in which
 * an object's number is its index.
 *
 * <p>A small table scatters the hashes by multiplying (Fibonacci hashing), since a record's {@code 31 * x + y} would put
 * whole diagonals into one bucket. A large table takes their low bits. Neighbouring states tend to have neighbouring
 * hashes, so its search keeps returning to the same few cache lines.
 */
final class ObjectTable {
    static final int ABSENT = -1;

    private static final int MOST_WITH_ONE_HASH = 32;
    private static final int MOST_SCATTERED_BUCKETS = 1 << 12;
    /** The link of an object that is among the crowded, and so in no chain. */
    private static final long UNCHAINED = -1;

    /** For each bucket, the number of its newest object plus 1, so that 0 ends a chain. */
    private int[] buckets;
    /** For each object, its hash in the lower half, and in the upper what its bucket held before it. */
    private long[] links;

    /** A hash is multiplied by the one, and then shifted down by the other. */
    private int multiplier;

    private int shift;
    private Object[] objects;
    private int size;
    /**
     * Holds {@code Comparable} objects of which too many have one hash, since a {@code HashMap} keeps those in a tree.
     */
    private @Nullable Map<Object, Integer> crowded;

    private @Nullable RecordComparer comparer;

    /** Starts with room for a number of objects, which is a power of two. */
    ObjectTable(int room) {
        buckets = new int[2 * room];
        links = new long[room];
        objects = new Object[room];
        fitHashesToBuckets();
    }

    /** Has a comparer, if there is one, stand in for the methods of its records. The table must be empty. */
    void compareBy(@Nullable RecordComparer records) {
        comparer = records;
    }

    int size() {
        return size;
    }

    Object get(int number) {
        return objects[number];
    }

    /** Returns the number of an equal object; if there is none, this one gets the next. */
    int numberOf(Object object) {
        return numberOf(object, hashOf(object));
    }

    /** Does the same with another hash than the object's own. Equal objects must come with the same one. */
    int numberOf(Object object, int hash) {
        int found = searchChain(object, hash);
        return found >= 0 ? found : add(object, hash, ~found);
    }

    /** Returns the number of an equal object, or {@link #ABSENT}. It changes nothing. */
    int find(Object object) {
        int found = searchChain(object, hashOf(object));
        if (found >= 0) {
            return found;
        }
        return crowded == null ? ABSENT : crowded.getOrDefault(object, ABSENT);
    }

    private int hashOf(Object object) {
        return comparer == null ? object.hashCode() : comparer.hash(object);
    }

    /** Returns an equal object's number. Failing that, returns how many have the same hash, inverted and so negative. */
    private int searchChain(Object object, int hash) {
        int sameHash = 0;
        for (int number = buckets[bucket(hash)] - 1; number >= 0; ) {
            long link = links[number];
            if ((int) link == hash) {
                Object known = objects[number];
                if ((comparer == null ? object.equals(known) : comparer.areEqual(object, known)) || object == known) {
                    return number;
                }
                sameHash++;
            }
            number = (int) (link >>> Integer.SIZE) - 1;
        }
        return ~sameHash;
    }

    private int add(Object object, int hash, int sameHash) {
        if (size == objects.length) {
            grow();
        }
        if (sameHash >= MOST_WITH_ONE_HASH && (crowded != null || object instanceof Comparable)) {
            return numberAmongCrowded(object);
        }
        link(size, hash);
        objects[size] = object;
        return size++;
    }

    private int numberAmongCrowded(Object object) {
        if (crowded == null) {
            crowded = new HashMap<>();
        }
        Integer known = crowded.putIfAbsent(object, size);
        if (known != null) {
            return known;
        }
        links[size] = UNCHAINED;
        objects[size] = object;
        return size++;
    }

    private int bucket(int hash) {
        return ((hash ^ (hash >>> 16)) * multiplier) >>> shift;
    }

    private void fitHashesToBuckets() {
        shift = Integer.numberOfLeadingZeros(buckets.length - 1);
        multiplier = buckets.length <= MOST_SCATTERED_BUCKETS ? 0x9E3779B9 : 1 << shift;
    }

    private void link(int number, int hash) {
        int bucket = bucket(hash);
        links[number] = (long) buckets[bucket] << Integer.SIZE | Integer.toUnsignedLong(hash);
        buckets[bucket] = number + 1;
    }

    private void grow() {
        int room = Capacity.grown(size);
        buckets = new int[Capacity.doubled(room)];
        fitHashesToBuckets();
        links = Arrays.copyOf(links, room);
        objects = Arrays.copyOf(objects, room);
        for (int number = 0; number < size; number++) {
            if (links[number] != UNCHAINED) {
                link(number, (int) links[number]);
            }
        }
    }
}
