package dev.tinsel.api.internal.flood;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A breadth-first flood fill of one connected region of a grid at a time.
 *
 * <p>Nothing is ever taken out of the queue, and each <em>entry</em> in it names the entry that it was reached from. So
 * after a flood the queue is a shortest-path tree, whose root, entry 0, is the mark where the flood began.
 *
 * <p>A maze's turns defeat branch prediction, so the flood does not branch on them: it writes all four neighbours to
 * the queue, and moves the queue's end only past the open ones. A cell is closed when it is expanded, not when it is
 * queued. So a cell that is already closed when its turn comes was queued from two sides, which shows that the region
 * has a loop.
 */
final class Flood {
    // The states of a cell. The lowest bit says that it may be entered.
    private static final byte CLOSED = 0;
    private static final byte OPEN = 1;
    private static final byte MARK = 3;

    private final Progress progress;
    /** The grid, with closed cells above, below and between its rows. */
    private final byte[] cells;

    private final int stride;
    /** Each entry has its parent's index in the upper half, and its cell in the lower. */
    private long[] queue = new long[512];

    private int size;
    private int[] markEntries = new int[16];
    private int markCount;
    private boolean metLoop;
    // By entry: the first mark whose route to the root passes there (0 if none), and the steps from that mark.
    private int[] owner = new int[0];
    private int[] stepsFromOwner = new int[0];

    Flood(Progress progress, Grid grid, String openSymbols, List<Point> marks) {
        this.progress = progress;
        stride = grid.width() + 1;
        cells = new byte[Math.multiplyExact(stride, grid.height() + 2)];
        DeadEndFilling maze = new DeadEndFilling(grid, openSymbols, marks);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x += Long.SIZE) {
                for (long bits = maze.word(x, y); bits != 0; bits &= bits - 1) {
                    cells[(y + 1) * stride + x + Long.numberOfTrailingZeros(bits)] = OPEN;
                }
            }
        }
        for (Point mark : marks) {
            cells[cellOf(mark)] = MARK;
        }
    }

    /** Floods and closes the region of a mark, which becomes the root. */
    void from(Point mark) {
        markCount = 0;
        metLoop = false;
        queue[0] = cellOf(mark);
        size = 1;
        for (int head = 0; head < size; ) {
            if (size > queue.length / 2) {
                queue = Arrays.copyOf(queue, Capacity.doubled(queue.length));
            }
            int next = advance(head, head + (queue.length - size) / 4 - 1);
            progress.count(next - head);
            head = next;
        }
        if (progress.observed() && !progress.skips(size)) {
            show();
        }
    }

    /** Offers the region's cells to the observer, each at its distance from the root. */
    private void show() {
        int[] depths = new int[size];
        for (int entry = 0; entry < size; entry++) {
            depths[entry] = entry == 0 ? 0 : depths[parentOf(entry)] + 1;
            if (progress.wantsNext()) {
                progress.show(pointOf(entry), depths[entry]);
            }
        }
    }

    /**
     * Expands entries from one index up to a limit, which the caller sets so that four successors of each fit in the queue.
     * Returns the index of the first entry that it did not expand.
     */
    private int advance(int first, int limit) {
        byte[] state = cells;
        long[] entries = queue;
        int row = stride;
        int tail = size;
        int head = first;
        for (; head < limit && head < tail; head++) {
            int cell = (int) entries[head];
            if (state[cell] != OPEN && !noteMarkOrLoop(head, cell)) {
                continue;
            }
            state[cell] = CLOSED;
            long child = (long) head << Integer.SIZE | cell;
            entries[tail] = child - 1;
            tail += state[cell - 1] & OPEN;
            entries[tail] = child + 1;
            tail += state[cell + 1] & OPEN;
            entries[tail] = child - row;
            tail += state[cell - row] & OPEN;
            entries[tail] = child + row;
            tail += state[cell + row] & OPEN;
        }
        size = tail;
        return head;
    }

    /** Notes an entry whose cell is a mark or already closed; tells whether to expand it. */
    private boolean noteMarkOrLoop(int entry, int cell) {
        if (cells[cell] == CLOSED) {
            metLoop = true;
            return false;
        }
        if (markCount == markEntries.length) {
            markEntries = Arrays.copyOf(markEntries, Capacity.doubled(markCount));
        }
        markEntries[markCount++] = entry;
        return true;
    }

    /** Opens the last region again. */
    void undo() {
        for (int entry = 0; entry < size; entry++) {
            cells[(int) queue[entry]] = OPEN;
        }
        for (int i = 0; i < markCount; i++) {
            cells[(int) queue[markEntries[i]]] = MARK;
        }
    }

    boolean metLoop() {
        return metLoop;
    }

    /** Returns the region's marks, the root first. The distances below come in this order. */
    Point[] marksFound() {
        Point[] marks = new Point[markCount];
        for (int i = 0; i < markCount; i++) {
            marks[i] = pointOf(markEntries[i]);
        }
        return marks;
    }

    int[] distancesFromRoot() {
        int[] distances = new int[markCount];
        for (int i = 1; i < markCount; i++) {
            for (int entry = markEntries[i]; entry != 0; entry = parentOf(entry)) {
                distances[i]++;
            }
        }
        return distances;
    }

    /**
     * Returns the distances between all marks along the tree. Those from the root are the shortest in the grid; the
     * others are if no loop was met.
     *
     * <p>The distance of two marks is the sum of their depths, less twice the depth of their lowest common ancestor. To
     * find that, each mark walks towards the root only until it joins the route of an earlier mark, at the
     * <em>fork</em>. Its common ancestor with any other mark is then that of the earlier mark, or the fork if that is
     * nearer the root.
     */
    int[][] distancesAlongTree() {
        int[][] distances = new int[markCount][];
        for (int i = 0; i < markCount; i++) {
            distances[i] = new int[markCount];
        }

        if (owner.length < size) {
            owner = new int[queue.length];
            stepsFromOwner = new int[queue.length];
        }
        Arrays.fill(owner, 0, size, 0);

        for (int i = 1; i < markCount; i++) {
            int entry = markEntries[i];
            int steps = 0;
            for (; entry != 0 && owner[entry] == 0; entry = parentOf(entry)) {
                owner[entry] = i;
                stepsFromOwner[entry] = steps++;
            }
            int[] joined = distances[owner[entry]];
            int fork = joined[0] - stepsFromOwner[entry];
            int depth = fork + steps;
            for (int j = 0; j < i; j++) {
                int sharedByJoined = (joined[0] + distances[j][0] - joined[j]) / 2;
                int shared = Math.min(fork, sharedByJoined);
                distances[i][j] = depth + distances[j][0] - 2 * shared;
                distances[j][i] = distances[i][j];
            }
        }
        return distances;
    }

    /** Returns the cells from the root to one of the region's marks. */
    List<Point> routeTo(Point mark) {
        int entry = markEntries[Arrays.asList(marksFound()).indexOf(mark)];
        List<Point> route = new ArrayList<>(List.of(pointOf(entry)));
        while (entry != 0) {
            entry = parentOf(entry);
            route.add(pointOf(entry));
        }
        Collections.reverse(route);
        return route;
    }

    private int parentOf(int entry) {
        return (int) (queue[entry] >>> Integer.SIZE);
    }

    private Point pointOf(int entry) {
        int cell = (int) queue[entry];
        return new Point(cell % stride, cell / stride - 1);
    }

    private int cellOf(Point point) {
        return (point.y() + 1) * stride + point.x();
    }
}
