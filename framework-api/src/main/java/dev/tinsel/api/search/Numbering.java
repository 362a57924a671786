package dev.tinsel.api.search;

import java.util.Arrays;

/**
 * Numbers objects in the order in which they are first seen.
 *
 * <p>Buckets are chained through arrays, and indexed by the hash almost as it is. Neighbouring states tend to have
 * neighbouring hashes, so a search keeps returning to the same few cache lines, which mixing the bits would undo.
 */
final class Numbering<S> {
    /** For each bucket, its newest id plus 1. */
    private int[] buckets = new int[128];
    /** For each id, its hash and then the next id in its bucket plus 1. */
    private int[] chain = new int[128];

    private Object[] states = new Object[64];
    private int size;

    int idOf(S state) {
        int hash = state.hashCode();
        for (int id = buckets[bucket(hash)] - 1; id >= 0; id = chain[2 * id + 1] - 1) {
            if (chain[2 * id] == hash && state.equals(states[id])) {
                return id;
            }
        }
        if (state.getClass().isArray()) {
            throw new IllegalArgumentException("An array (" + state.getClass().getSimpleName() + ") cannot be a state,"
                    + " since it equals no other array and the search would never recognise it. Use a record, a"
                    + " List or a String.");
        }
        if (size == states.length) {
            grow();
        }
        states[size] = state;
        chain[2 * size] = hash;
        link(size);
        return size++;
    }

    @SuppressWarnings("unchecked") // Only idOf stores states.
    S state(int id) {
        return (S) states[id];
    }

    int size() {
        return size;
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (buckets.length - 1);
    }

    private void link(int id) {
        int bucket = bucket(chain[2 * id]);
        chain[2 * id + 1] = buckets[bucket];
        buckets[bucket] = id + 1;
    }

    private void grow() {
        buckets = new int[Capacity.doubled(buckets.length)];
        chain = Arrays.copyOf(chain, buckets.length);
        states = Arrays.copyOf(states, 2 * size);
        for (int id = 0; id < size; id++) {
            link(id);
        }
    }
}
