package dev.tinsel.runner.play;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Colours connected sets so that those which touch, even at a corner, differ. It is greedy colouring in smallest-last
 * order, which needs at most 8 colours for regions of a plane. Sets that are scattered may need more than there are.
 */
final class SetColours {
    static final List<Integer> COLOURS =
            List.of(0x5B9CF5, 0xF2A03D, 0x4FD67A, 0xC79BFF, 0xF2E74B, 0x1FB8C4, 0xF07167, 0xB5C2D6, 0xA68A4E, 0xFFB8DA);

    private static final int NO_SET = -1;

    private final Map<Integer, Set<Integer>> neighbours = new HashMap<>();

    private SetColours() {}

    /**
     * Returns for each visit its index in {@link #COLOURS}. A cell shows the set of its first visit.
     *
     * @param cells the cell of each visit
     * @param sets the number of each visit's set
     */
    static int[] of(SearchMap map, int[] cells, long[] sets) {
        int width = map.width();
        int[] setAt = new int[width * map.height()];
        Arrays.fill(setAt, NO_SET);
        for (int visit = cells.length - 1; visit >= 0; visit--) {
            setAt[cells[visit]] = (int) sets[visit];
        }
        SetColours colouring = new SetColours();
        for (int cell = 0; cell < setAt.length; cell++) {
            int x = cell % width;
            if (x > 0) {
                colouring.join(setAt[cell], setAt[cell - 1]);
            }
            for (int above = Math.max(0, x - 1); cell >= width && above <= Math.min(width - 1, x + 1); above++) {
                colouring.join(setAt[cell], setAt[cell - x - width + above]);
            }
        }
        Map<Integer, Integer> colours = colouring.colours();
        return Arrays.stream(sets)
                .mapToInt(set -> colours.getOrDefault((int) set, (int) set % COLOURS.size()))
                .toArray();
    }

    private void join(int one, int other) {
        if (one != other && one != NO_SET && other != NO_SET) {
            neighbours.computeIfAbsent(one, set -> new HashSet<>()).add(other);
            neighbours.computeIfAbsent(other, set -> new HashSet<>()).add(one);
        }
    }

    /** Each set begins its choice at another colour, so that all of them get used. */
    private Map<Integer, Integer> colours() {
        Map<Integer, Integer> colours = new HashMap<>();
        for (int set : smallestLast()) {
            Set<Integer> taken = new HashSet<>();
            neighboursOf(set).forEach(other -> taken.add(colours.get(other)));
            int colour = IntStream.range(set, set + COLOURS.size())
                    .map(candidate -> candidate % COLOURS.size())
                    .filter(candidate -> !taken.contains(candidate))
                    .findFirst()
                    .orElse(set % COLOURS.size());
            colours.put(set, colour);
        }
        return colours;
    }

    /** Takes away the set with the fewest neighbours left, again and again, and returns them with the last one first. */
    private Deque<Integer> smallestLast() {
        Map<Integer, Integer> left = new HashMap<>();
        neighbours.forEach((set, others) -> left.put(set, others.size()));
        TreeSet<Integer> queue = new TreeSet<>(Comparator.<Integer>comparingInt(set -> left.getOrDefault(set, 0))
                .thenComparingInt(set -> set));
        queue.addAll(neighbours.keySet());
        Deque<Integer> order = new ArrayDeque<>();
        for (Integer set = queue.pollFirst(); set != null; set = queue.pollFirst()) {
            order.push(set);
            for (int other : neighboursOf(set)) {
                if (queue.remove(other)) {
                    left.merge(other, -1, Integer::sum);
                    queue.add(other);
                }
            }
        }
        return order;
    }

    private Set<Integer> neighboursOf(int set) {
        return Objects.requireNonNull(neighbours.get(set));
    }
}
