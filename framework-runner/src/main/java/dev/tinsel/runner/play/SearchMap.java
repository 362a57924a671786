package dev.tinsel.runner.play;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.runner.play.trace.Trace;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells on which a search is drawn, numbered row by row. They cover the places of its states and the input's grid.
 * Usually a cell is one place. On a very large map it stands for a square of places, such as 4 by 4.
 */
public final class SearchMap {
    private static final int MAX_CELLS_ACROSS = 1024;
    /** Matches a line of a list, such as {@code 5,4} or {@code a -> b}. Lines of equal length would pass for a grid. */
    private static final Pattern LIST_LINE = Pattern.compile("[\\w)](,|: | -> |=)|\\w -?\\d");

    private final @Nullable Grid grid;
    private final long side;
    private final long left;
    private final long top;
    private final int width;
    private final int height;

    private SearchMap(Trace.Search search, @Nullable Grid grid) {
        this.grid = grid;
        LongSummaryStatistics xs = new LongSummaryStatistics();
        LongSummaryStatistics ys = new LongSummaryStatistics();
        for (Trace.States states : List.of(search.visits().states(), search.route(), search.marks())) {
            IntStream.range(0, states.size()).filter(states::hasPlace).forEach(i -> {
                xs.accept(states.xs()[i]);
                ys.accept(states.ys()[i]);
            });
        }
        if (grid != null) {
            xs.accept(0);
            xs.accept(grid.width() - 1);
            ys.accept(0);
            ys.accept(grid.height() - 1);
        }
        long square = search.visits().square();
        while (Math.max(cellsToCover(xs, square), cellsToCover(ys, square)) > MAX_CELLS_ACROSS) {
            square *= 2;
        }
        side = square;
        left = Math.floorDiv(xs.getMin(), side) * side;
        top = Math.floorDiv(ys.getMin(), side) * side;
        width = (int) cellsToCover(xs, side);
        height = (int) cellsToCover(ys, side);
    }

    /** Returns nothing if no state has a place. The input's grid is used if the search begins on it. */
    static Optional<SearchMap> of(Trace.Search search, @Nullable Grid input) {
        Trace.States states =
                search.visits().states().size() > 0 ? search.visits().states() : search.route();
        if (states.size() == 0 || !states.hasPlace(0)) {
            return Optional.empty();
        }
        // In a frontier search the obstacles move, so the input's grid would be right only for the first tick.
        boolean onGrid = input != null
                && input.contains(states.xs()[0], states.ys()[0])
                && !search.method().equals(Trace.FRONTIER);
        return Optional.of(new SearchMap(search, onGrid ? input : null));
    }

    /** Returns the first block of an input that is a grid of several rows and columns. */
    static @Nullable Grid gridOf(byte[] bytes) {
        try {
            return Input.of(bytes).blocks().stream()
                    .flatMap(block -> asGrid(block).stream())
                    .findFirst()
                    .orElse(null);
        } catch (BadInputException noText) {
            return null;
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns the side of the square of places that a cell stands for. */
    public long side() {
        return side;
    }

    /** Returns the least {@code x} of the places of a cell. */
    public long x(int cell) {
        return left + cell % width * side;
    }

    /** Returns the least {@code y} of the places of a cell. */
    public long y(int cell) {
        return top + cell / width * side;
    }

    /** Returns the cell of each state, or -1 for a state that has no place. */
    public int[] cellsOf(Trace.States states) {
        return IntStream.range(0, states.size())
                .map(i -> states.hasPlace(i)
                        ? (int) ((states.ys()[i] - top) / side * width + (states.xs()[i] - left) / side)
                        : -1)
                .toArray();
    }

    /** Returns the input's symbol at each cell: a space off the grid, and a dot where there is none to show. */
    String symbols() {
        StringBuilder symbols = new StringBuilder();
        for (int cell = 0; cell < width * height; cell++) {
            if (grid == null) {
                symbols.append('.');
            } else if (x(cell) < 0 || y(cell) < 0 || x(cell) >= grid.width() || y(cell) >= grid.height()) {
                symbols.append(' ');
            } else {
                char symbol = grid.at((int) x(cell), (int) y(cell));
                symbols.append(side > 1 ? '.' : Character.isSurrogate(symbol) ? '?' : symbol);
            }
        }
        return symbols.toString();
    }

    private static Optional<Grid> asGrid(Input block) {
        if (block.lines().stream()
                .allMatch(line -> LIST_LINE.matcher(line.toString()).find())) {
            return Optional.empty();
        }
        try {
            return Optional.of(block.grid()).filter(grid -> grid.width() > 1 && grid.height() > 1);
        } catch (BadInputException noGrid) {
            return Optional.empty();
        }
    }

    private static long cellsToCover(LongSummaryStatistics range, long square) {
        return Math.floorDiv(range.getMax(), square) - Math.floorDiv(range.getMin(), square) + 1;
    }
}
