package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The graph that {@code Grid.steps} gives. It is a class and no lambda so that the kernel can recognise it, and give it
 * to a {@link GridSearch}.
 */
public final class GridSteps implements Graph<Point> {
    private static final Direction[] DIRECTIONS = Direction.values();

    final int width;
    final int height;

    private final byte[] symbols;
    /** The test of a step, or null if the symbol that it enters decides. */
    private final @Nullable BiPredicate<? super Point, ? super Point> allowed;
    /** A bit for each open symbol from 0 to 63. */
    private final long openLow;
    /** A bit for each open symbol from 64 to 127. */
    private final long openHigh;

    private GridSteps(
            byte[] symbols,
            int width,
            int height,
            @Nullable BiPredicate<? super Point, ? super Point> allowed,
            long openLow,
            long openHigh) {
        this.symbols = symbols;
        this.width = width;
        this.height = height;
        this.allowed = allowed;
        this.openLow = openLow;
        this.openHigh = openHigh;
    }

    /** Returns the steps onto open symbols. The grid's symbols are ASCII, row by row, and are not copied. */
    public static GridSteps onto(byte[] symbols, int width, int height, String openSymbols) {
        long low = 0;
        long high = 0;
        for (int i = 0; i < openSymbols.length(); i++) {
            char symbol = openSymbols.charAt(i);
            low |= symbol < Long.SIZE ? 1L << symbol : 0;
            high |= symbol / Long.SIZE == 1 ? 1L << symbol : 0;
        }
        return new GridSteps(symbols, width, height, null, low, high);
    }

    /** Returns the steps that a test of (from, to) allows. */
    public static GridSteps where(int width, int height, BiPredicate<? super Point, ? super Point> allowed) {
        return new GridSteps(new byte[0], width, height, Objects.requireNonNull(allowed), 0, 0);
    }

    @Override
    public void successors(Point from, Consumer<Point> next) {
        for (Direction direction : DIRECTIONS) {
            Point to = from.step(direction);
            if (contains(to) && allows(from.x(), from.y(), to.x(), to.y())) {
                next.accept(to);
            }
        }
    }

    boolean contains(Point point) {
        return point.x() >= 0 && point.x() < width && point.y() >= 0 && point.y() < height;
    }

    /** Tells whether a step to a neighbour, which must be on the grid, may be taken. */
    boolean allows(int fromX, int fromY, int x, int y) {
        if (allowed != null) {
            return allowed.test(new Point(fromX, fromY), new Point(x, y));
        }
        int symbol = symbols[y * width + x];
        return ((symbol < Long.SIZE ? openLow : openHigh) >>> symbol & 1) != 0;
    }
}
