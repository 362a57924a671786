package dev.tinsel.api.search;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A breadth-first flood of one region of a grid at a time, which leaves the tree of its steps behind.
 *
 * <p>A maze's turns defeat branch prediction, so the flood does not branch on them: it writes all four neighbours to the
 * queue, and moves the queue's end only past the open ones. A cell is closed when it leaves the queue, so one that was
 * queued twice reveals a loop at no extra cost.
 */
final class Flood {
    // The states of a cell. The lowest bit says that it may be entered.
    private static final byte CLOSED = 0;
    private static final byte OPEN = 1;
    private static final byte MARK = 3;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    /** For each eight bits, the eight bytes that hold one of them each. */
    private static final long[] SPREAD = new long[256];

    static {
        for (int bits = 1; bits < SPREAD.length; bits++) {
            SPREAD[bits] = SPREAD[bits >> 1] << Byte.SIZE | (bits & 1);
        }
    }

    private final Search search;
    /** The grid, with closed cells above, below and between its rows. */
    private final byte[] cells;

    private final int stride;
    /** Each entry has its parent's index in the upper half, and its cell in the lower. */
    private long[] queue = new long[512];

    private int size;
    private int[] markEntries = new int[16];
    private int markCount;
    private boolean metLoop;
    // By entry: the mark whose trail to the root passes there, and how far along that trail.
    private int[] owner = new int[0];
    private int[] stepsFromOwner = new int[0];

    Flood(Search search, Grid grid, String openSymbols, List<Point> marks) {
        this.search = search;
        stride = grid.width() + 1;
        cells = new byte[Math.addExact(Math.multiplyExact(stride, grid.height() + 2), Long.SIZE)];
        Passages passages = new Passages(grid, openSymbols, marks);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x += Long.SIZE) {
                long bits = passages.word(x, y);
                for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                    WORDS.set(cells, (y + 1) * stride + x + shift, SPREAD[(int) (bits >>> shift) & 0xFF]);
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
            search.expanded(next - head);
            head = next;
        }
    }

    /** Expands entries up to an index, for whose successors there is room; returns the first that is left. */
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

    /** Returns the distances between all marks along the tree: exact from the root, and for all if no loop was met. */
    int[][] distancesAlongTree() {
        int[][] distances = new int[markCount][];
        Arrays.setAll(distances, i -> new int[markCount]);
        // Each mark walks towards the root until it meets the trail of an earlier mark, and leaves a trail itself.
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
            int[] met = distances[owner[entry]];
            int fork = met[0] - stepsFromOwner[entry];
            int depth = fork + steps;
            for (int j = 0; j < i; j++) {
                int shared = Math.min(fork, (met[0] + distances[j][0] - met[j]) / 2);
                distances[i][j] = depth + distances[j][0] - 2 * shared;
                distances[j][i] = distances[i][j];
            }
        }
        return distances;
    }

    /** Returns the cells from one of the region's marks to the root. */
    List<Point> wayToRoot(Point mark) {
        int entry = markEntries[Arrays.asList(marksFound()).indexOf(mark)];
        List<Point> way = new ArrayList<>(List.of(mark));
        while (entry != 0) {
            entry = parentOf(entry);
            way.add(pointOf(entry));
        }
        return way;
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
