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
    private final Progress progress;
    private final OpenCells cells;
    /** Each entry has its parent's index in the upper half, and its cell in the lower. */
    private long[] queue = new long[512];
    /** By entry: the steps from the root. */
    private int[] depths = new int[queue.length];

    private int size;
    private int[] markEntries = new int[16];
    private int markCount;
    private boolean metLoop;

    Flood(Progress progress, Grid grid, String openSymbols, List<Point> marks) {
        this.progress = progress;
        cells = new OpenCells(grid, openSymbols, marks);
    }

    /** Floods and closes the region of a mark, which becomes the root. */
    void from(Point mark) {
        markCount = 0;
        metLoop = false;
        queue[0] = cells.cellOf(mark.x(), mark.y());
        depths[0] = -1; // The root is its own parent.
        size = 1;
        for (int head = 0; head < size; ) {
            if (size > queue.length / 2) {
                queue = Arrays.copyOf(queue, Capacity.doubled(queue.length));
                depths = Arrays.copyOf(depths, queue.length);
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
        for (int entry = 0; entry < size; entry++) {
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
        long[] entries = queue;
        int row = cells.rowLength();
        int tail = size;
        int head = first;
        for (; head < limit && head < tail; head++) {
            int cell = (int) entries[head];
            depths[head] = depths[parentOf(head)] + 1;
            if (!cells.isOpenAndUnmarked(cell) && !noteMarkOrLoop(head, cell)) {
                continue;
            }
            long child = (long) head << Integer.SIZE | cell;
            entries[tail] = child - 1;
            tail += cells.oneIfOpen(cell - 1);
            entries[tail] = child + 1;
            tail += cells.oneIfOpen(cell + 1);
            entries[tail] = child - row;
            tail += cells.oneIfOpen(cell - row);
            entries[tail] = child + row;
            tail += cells.oneIfOpen(cell + row);
            cells.close(cell);
        }
        size = tail;
        return head;
    }

    /** Notes an entry whose cell is a mark or already closed; tells whether to expand it. */
    private boolean noteMarkOrLoop(int entry, int cell) {
        if (cells.oneIfOpen(cell) == 0) {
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
            cells.reopen((int) queue[entry]);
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
            distances[i] = depths[markEntries[i]];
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
        if (markCount == 2) {
            // A corridor, as most of a maze's regions are, has no fork to walk to.
            int length = depths[markEntries[1]];
            return new int[][] {{0, length}, {length, 0}};
        }
        int[][] distances = new int[markCount][];
        for (int i = 0; i < markCount; i++) {
            distances[i] = new int[markCount];
        }
        // By entry: the first mark whose route to the root passes there, or 0.
        int[] owners = new int[size];
        for (int i = 1; i < markCount; i++) {
            int fork = claimRoute(i, owners);
            int[] joined = distances[owners[fork]];
            for (int j = 0; j < i; j++) {
                int sharedByJoined = (joined[0] + distances[j][0] - joined[j]) / 2;
                int shared = Math.min(depths[fork], sharedByJoined);
                distances[i][j] = depths[markEntries[i]] + distances[j][0] - 2 * shared;
                distances[j][i] = distances[i][j];
            }
        }
        return distances;
    }

    /** Makes a mark the owner of its route towards the root, up to the fork, which it returns. */
    private int claimRoute(int mark, int[] owners) {
        int entry = markEntries[mark];
        for (; entry != 0 && owners[entry] == 0; entry = parentOf(entry)) {
            owners[entry] = mark;
        }
        return entry;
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
        return cells.pointOf((int) queue[entry]);
    }
}
