package dev.tinsel.api.tools;

import dev.tinsel.api.internal.numbering.ArrayCheck;
import dev.tinsel.api.internal.support.UnionFind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Sets of items that are joined one pair at a time, also known as union-find. Where all joins are known at the start,
 * the kernel's {@code components} does the same. It is not thread-safe.
 *
 * <pre>{@code
 * DisjointSets<String> teams = new DisjointSets<>(List.of("ann", "bo", "cy"));
 * boolean wereApart = teams.union("ann", "cy"); // true
 * List<Set<String>> sets = teams.sets(); // [[ann, cy], [bo]]
 * }</pre>
 *
 * @param <T> the item, which must be immutable, with {@code equals} and {@code hashCode}
 */
public final class DisjointSets<T> {
    private final List<T> items = new ArrayList<>();
    private final Map<T, Integer> ids = new HashMap<>();
    private final UnionFind sets;
    private int count;

    /**
     * Puts each item in a set of its own. Items that are equal count as one.
     *
     * @throws IllegalArgumentException if an item is an array
     */
    public DisjointSets(Collection<? extends T> items) {
        for (T item : items) {
            ArrayCheck.refuseArray(item, "key");
            if (ids.putIfAbsent(item, ids.size()) == null) {
                this.items.add(item);
            }
        }
        count = ids.size();
        sets = new UnionFind(count);
    }

    /**
     * Joins the sets of two items, in O(log n) time on average.
     *
     * @return whether they were in different sets
     * @throws IllegalArgumentException if one is not among the items
     */
    public boolean union(T one, T other) {
        boolean wereApart = sets.union(idOf(one), idOf(other));
        if (wereApart) {
            count--;
        }
        return wereApart;
    }

    /** Returns the number of sets, in constant time. */
    public int count() {
        return count;
    }

    /** Returns new copies of the sets, in the order of their first items. */
    public List<Set<T>> sets() {
        return sets.sets(items::get);
    }

    /** Returns the {@link #sets()} as text. */
    @Override
    public String toString() {
        return sets().toString();
    }

    private int idOf(T item) {
        Integer id = ids.get(item);
        if (id == null) {
            throw new IllegalArgumentException(item + " is in none of the sets. Give every item to the constructor.");
        }
        return id;
    }
}
