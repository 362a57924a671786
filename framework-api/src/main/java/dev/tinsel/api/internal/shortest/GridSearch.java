package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search over {@link GridSteps}, on arrays of cell numbers. It gives the answers of an {@link
 * ObjectSearch}, in the same order and after the same calls of the user's tests. But it has little to set up and hashes
 * no points, which matters to a day that makes a tiny search for each state of a large one.
 *
 * <p>Nothing is ever taken out of the queue, so a cell's place in it is its id.
 */
public final class GridSearch implements RouteQuestions<Point> {
    private static final int NONE = -1;

    // A cell's mark is 0 until it is found. Then it tells by which step that was.
    private static final byte START = 1;
    private static final byte UP = 2;
    private static final byte RIGHT = 3;
    private static final byte DOWN = 4;
    private static final byte LEFT = 5;

    private final TotalProgress total;
    private final GridSteps steps;
    private final @Nullable Predicate<? super Point> goal;
    private final GridScratch scratch;
    /** Holds each cell with its cost, as {@link FoundCells#entry} packs them. */
    private long[] queue;

    private int head;
    private int tail;
    /** Counts as a {@link Progress} does, which a tiny search is quicker without. */
    private int unreported;

    /**
     * Queues the starts. The search must be one that {@link #serves} accepts.
     *
     * @param goal null if no state is one
     */
    public GridSearch(
            TotalProgress total, List<Point> starts, GridSteps steps, @Nullable Predicate<? super Point> goal) {
        total.checkCancelled();
        this.total = total;
        this.steps = steps;
        this.goal = goal;
        scratch = GridScratch.borrow(steps.width * steps.height);
        queue = starts.size() <= scratch.queue.length ? scratch.queue : new long[starts.size()];
        for (int i = 0; i < starts.size(); i++) {
            Point start = starts.get(i);
            offer(start.y() * steps.width + start.x(), 0, START);
        }
    }

    /** Tells whether a search can be one of these: no observer is installed, and each start is a cell. */
    public static boolean serves(List<?> starts, GridSteps steps) {
        for (int i = 0; i < starts.size(); i++) {
            if (!(starts.get(i) instanceof Point start && steps.contains(start))) {
                return false;
            }
        }
        return Observation.observer() == null;
    }

    @Override
    public OptionalLong costToGoal() {
        int end = nextGoal(Long.MAX_VALUE);
        OptionalLong cost = end == NONE ? OptionalLong.empty() : OptionalLong.of(cost(end));
        finish();
        return cost;
    }

    @Override
    public @Nullable FoundRoute<Point> routeToGoal() {
        return finishWithRouteTo(nextGoal(Long.MAX_VALUE));
    }

    @Override
    public @Nullable FoundRoute<Point> routeToLeastGoal(Comparator<? super Point> ties) {
        int least = nextGoal(Long.MAX_VALUE);
        for (int id = least == NONE ? NONE : nextGoal(cost(least)); id != NONE; id = nextGoal(cost(least))) {
            least = ties.compare(pointOf(cell(id)), pointOf(cell(least))) < 0 ? id : least;
        }
        return finishWithRouteTo(least);
    }

    @Override
    public Set<Point> states() {
        return expandWithin(Long.MAX_VALUE).toStates();
    }

    @Override
    public Map<Point, Long> costs() {
        return expandWithin(Long.MAX_VALUE);
    }

    @Override
    public Map<Point, Long> costsWithin(long limit) {
        return expandWithin(limit);
    }

    private CostMap<Point> expandWithin(long limit) {
        nextGoal(limit);
        // The cells after the head lie beyond the limit.
        long[] entries = queue == scratch.queue ? Arrays.copyOf(queue, head) : queue;
        finish();
        return new CostMap<>(new FoundCells(steps.width, steps.height, entries, head));
    }

    /** Expands cells until it meets a goal, which it does not expand. Returns its id, or NONE if none is within a cost. */
    private int nextGoal(long mostCost) {
        while (head < tail && cost(head) <= mostCost) {
            int id = head++;
            if (goal != null && goal.test(pointOf(cell(id)))) {
                return id;
            }
            if (++unreported == Progress.BATCH) {
                total.add(unreported);
                unreported = 0;
            }
            expand(cell(id), cost(id) + 1);
        }
        return NONE;
    }

    /** Steps up, right, down and left, as {@link GridSteps#successors} does. */
    private void expand(int cell, long cost) {
        if (queue.length - tail < 4) {
            queue = Arrays.copyOf(queue, Capacity.grown(queue.length));
        }
        int width = steps.width;
        int y = cell / width;
        int x = cell - y * width;
        if (y > 0 && steps.allows(x, y, x, y - 1)) {
            offer(cell - width, cost, UP);
        }
        if (x + 1 < width && steps.allows(x, y, x + 1, y)) {
            offer(cell + 1, cost, RIGHT);
        }
        if (y + 1 < steps.height && steps.allows(x, y, x, y + 1)) {
            offer(cell + width, cost, DOWN);
        }
        if (x > 0 && steps.allows(x, y, x - 1, y)) {
            offer(cell - 1, cost, LEFT);
        }
    }

    private void offer(int cell, long cost, byte mark) {
        if (scratch.marks[cell] == 0) {
            scratch.marks[cell] = mark;
            queue[tail++] = FoundCells.entry(cell, cost);
        }
    }

    private @Nullable FoundRoute<Point> finishWithRouteTo(int end) {
        List<Point> route = new ArrayList<>();
        for (int cell = end == NONE ? NONE : cell(end); cell != NONE; cell = cellBefore(cell)) {
            route.add(pointOf(cell));
        }
        Collections.reverse(route);
        finish();
        return end == NONE ? null : FoundRoute.ofSteps(route);
    }

    private int cellBefore(int cell) {
        return switch (scratch.marks[cell]) {
            case UP -> cell + steps.width;
            case RIGHT -> cell - 1;
            case DOWN -> cell - steps.width;
            case LEFT -> cell + 1;
            default -> NONE;
        };
    }

    private void finish() {
        for (int id = 0; id < tail; id++) {
            scratch.marks[cell(id)] = 0;
        }
        scratch.giveBack();
        total.add(unreported);
    }

    private int cell(int id) {
        return FoundCells.cellOf(queue[id]);
    }

    private long cost(int id) {
        return FoundCells.costOf(queue[id]);
    }

    private Point pointOf(int cell) {
        return new Point(cell % steps.width, cell / steps.width);
    }
}
