package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.api.internal.shortest.GridSteps;
import dev.tinsel.api.search.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of printable ASCII symbols, with at least one cell, read by {@link Input#grid()} or made here.
 * Cells are numbered row by row: the cell at a point is {@code y * width() + x}. Grids are equal when their shapes and
 * symbols are, so a grid can be a key or the state of a search.
 */
public final class Grid {
    static final int MOST_CELLS = Integer.MAX_VALUE / 2;

    private final byte[] cells;
    private final int width;
    private final int height;
    private final @Nullable GridLocation location;
    /** Cached, since every state of a search may hold the same grid; 0 until it is first computed. */
    private int hash;

    /**
     * Makes a grid.
     *
     * @param cells an array from {@link Bytes#padded}, which is not copied
     * @param location where the cells stand in the input file, or null if they are from none
     */
    Grid(byte[] cells, int width, int height, @Nullable GridLocation location) {
        this.cells = cells;
        this.width = width;
        this.height = height;
        this.location = location;
    }

    /**
     * Copies rows of symbols, as {@link #toArray()} gives them.
     *
     * @throws IllegalArgumentException if there is no cell, rows differ in length or a symbol is not printable ASCII
     */
    public static Grid of(char[][] rows) {
        return GridFactory.fromRows(rows);
    }

    /**
     * Asks a function for the symbol at each point, row by row.
     *
     * @throws IllegalArgumentException if there is no cell, or a symbol is not printable ASCII
     */
    public static Grid of(int width, int height, Function<? super Point, Character> symbolAt) {
        return GridFactory.fromFunction(width, height, symbolAt);
    }

    /**
     * Draws points as {@code #} on {@code .}, in the smallest rectangle that holds them. They may be negative: the
     * rectangle's top left corner becomes (0, 0).
     *
     * @throws IllegalArgumentException if there are none
     */
    public static Grid ofLit(Collection<Point> points) {
        return GridFactory.fromLit(points);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Tells whether a point lies on the grid. */
    public boolean contains(Point point) {
        return contains(point.x(), point.y());
    }

    /** Tells whether a column and row lie on the grid. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns the symbol at a point; off the grid, a space. */
    public char at(Point point) {
        return at(point.x(), point.y());
    }

    /** Returns the symbol at a column and row; off the grid, a space. */
    public char at(int x, int y) {
        return contains(x, y) ? (char) cells[y * width + x] : ' ';
    }

    /**
     * Returns the value, 0 to 9, of the digit at a point.
     *
     * @throws BadInputException if the symbol there is no digit
     * @throws IndexOutOfBoundsException if the point is off the grid
     */
    public int digit(Point point) {
        int digit = cells[cellOf(point)] - '0';
        if (digit < 0 || digit > 9) {
            throw error(
                    point, "Expected a digit here, not '" + at(point) + "'. Check that this is the puzzle's input.");
        }
        return digit;
    }

    /**
     * Returns the symbols of a row, from the left.
     *
     * <pre>{@code
     * String top = Input.of("ab\ncd").grid().row(0); // ab
     * }</pre>
     *
     * @throws IndexOutOfBoundsException if there is no such row
     */
    public String row(int y) {
        return new String(cells, cellOf(new Point(0, y)), width, ISO_8859_1);
    }

    /**
     * Returns the symbols of a column, from the top.
     *
     * <pre>{@code
     * String left = Input.of("ab\ncd").grid().column(0); // ac
     * }</pre>
     *
     * @throws IndexOutOfBoundsException if there is no such column
     */
    public String column(int x) {
        int top = cellOf(new Point(x, 0));
        char[] symbols = new char[height];
        for (int y = 0; y < height; y++) {
            symbols[y] = (char) cells[top + y * width];
        }
        return new String(symbols);
    }

    /**
     * Returns the number of cells that hold a symbol.
     *
     * <pre>{@code
     * int walls = Input.of("#.\n##").grid().count('#'); // 3
     * }</pre>
     */
    public int count(char symbol) {
        return cellsOf(String.valueOf(symbol)).cardinality();
    }

    /** Returns every point of the grid, row by row. The list makes each point when it is asked for it. */
    public List<Point> points() {
        return new Point.Box(Point.ORIGIN, new Point(width - 1, height - 1)).points();
    }

    /**
     * Returns the point of a numbered cell.
     *
     * @throws IndexOutOfBoundsException if there is no such cell
     */
    public Point pointOf(int cell) {
        Objects.checkIndex(cell, width * height);
        return new Point(cell % width, cell / width);
    }

    /**
     * Returns a new set of the numbers of the cells that hold any of some symbols. Each symbol costs one pass of the
     * grid.
     */
    public BitSet cellsOf(String symbols) {
        return BitSet.valueOf(Bytes.matches(cells, symbols));
    }

    /**
     * Finds a symbol that must stand on the grid exactly once.
     *
     * @throws BadInputException if it is missing or repeated
     */
    public Point find(char symbol) {
        BitSet found = cellsOf(String.valueOf(symbol));
        int first = found.nextSetBit(0);
        if (first < 0) {
            throw new BadInputException("The map has no '" + symbol + "'. Check that it is whole and this puzzle's.");
        }
        int second = found.nextSetBit(first + 1);
        if (second >= 0) {
            throw error(pointOf(second), "This is the map's second '" + symbol + "'. It must have only one.");
        }
        return pointOf(first);
    }

    /** Returns the points that hold any of some symbols, row by row. */
    public List<Point> findAll(String symbols) {
        BitSet found = cellsOf(symbols);
        List<Point> points = new ArrayList<>(found.cardinality());
        for (int cell = found.nextSetBit(0); cell >= 0; cell = found.nextSetBit(cell + 1)) {
            points.add(pointOf(cell));
        }
        return Collections.unmodifiableList(points);
    }

    /**
     * Returns the steps up, right, down and left onto cells that hold an open symbol. The symbol that a step leaves does
     * not matter, so a search's start need not be open, but its goal must.
     */
    public Graph<Point> steps(String openSymbols) {
        return GridSteps.onto(cells, width, height, openSymbols);
    }

    /** Returns the steps up, right, down and left that a test of (from, to) allows. None ever leaves the grid. */
    public Graph<Point> steps(BiPredicate<? super Point, ? super Point> allowed) {
        return GridSteps.where(width, height, allowed);
    }

    /**
     * Checks that every cell holds one of some symbols, and returns this grid. Unless a space is among them, this also
     * checks that all rows are equally long.
     *
     * @throws BadInputException that names the likely cause: a typo, a short row, a title, another day's input
     */
    public Grid requireOnly(String symbols) {
        BitSet known = cellsOf(symbols);
        if (known.nextClearBit(0) < width * height) {
            throw new GridDiagnosis(this, symbols, known).explain();
        }
        return this;
    }

    /**
     * Copies a rectangle, with its top left corner as the new origin. Its errors still point into the file.
     *
     * @throws IndexOutOfBoundsException if the rectangle is empty or leaves the grid
     */
    public Grid crop(Point topLeft, int columns, int rows) {
        Objects.checkIndex(columns - 1, width - Objects.checkIndex(topLeft.x(), width));
        Objects.checkIndex(rows - 1, height - Objects.checkIndex(topLeft.y(), height));
        byte[] copy = Bytes.padded(columns * rows);
        for (int y = 0; y < rows; y++) {
            System.arraycopy(cells, (topLeft.y() + y) * width + topLeft.x(), copy, y * columns, columns);
        }
        return new Grid(copy, columns, rows, location == null ? null : location.crop(topLeft, rows));
    }

    /**
     * Returns a copy with a symbol at one point. Its errors still point into the file.
     *
     * @throws IndexOutOfBoundsException if the point is off the grid
     * @throws IllegalArgumentException if the symbol is not printable ASCII
     */
    public Grid with(Point point, char symbol) {
        byte[] copy = cells.clone();
        copy[cellOf(point)] = Symbols.cell(symbol, point.x(), point.y());
        return new Grid(copy, width, height, location);
    }

    /** Returns a copy with a symbol at each of some points, as {@link #with(Point, char)} does for one. */
    public Grid with(Collection<Point> points, char symbol) {
        byte[] copy = cells.clone();
        for (Point point : points) {
            copy[cellOf(point)] = Symbols.cell(symbol, point.x(), point.y());
        }
        return new Grid(copy, width, height, location);
    }

    /** Returns a copy after a quarter turn clockwise: the left column becomes the top row. */
    public Grid turnRight() {
        return rearranged(height, width, (height - 1) * width, -width, 1);
    }

    /** Returns a copy after a quarter turn anticlockwise: the right column becomes the top row. */
    public Grid turnLeft() {
        return rearranged(height, width, width - 1, width, -1);
    }

    /** Returns the symbols in new arrays, indexed {@code [y][x]}, to change and hand to {@link #of(char[][])}. */
    public char[][] toArray() {
        char[][] rows = new char[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rows[y][x] = (char) cells[y * width + x];
            }
        }
        return rows;
    }

    /**
     * Makes an error that points at a cell in the file as saved, for the caller to throw. A grid that was made or turned
     * has no file, so there the message names the point.
     */
    public BadInputException error(Point point, String message) {
        return location == null
                ? new BadInputException("At (" + point.x() + ", " + point.y() + "): " + message)
                : location.error(Math.max(0, Math.min(point.x(), width)), point.y(), message);
    }

    /**
     * Tells the user of damage at a cell that the parser has repaired.
     *
     * @throws IllegalStateException if the grid was made or turned
     */
    public void warn(Point point, String message) {
        if (location == null) {
            throw new IllegalStateException(
                    "A grid that was made or turned has no file to warn about. Use Input.warn for: " + message);
        }
        location.warn(error(point, message));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that
                && width == that.width
                && height == that.height
                && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = (Bytes.hash(cells) + width) | Integer.MIN_VALUE;
            hash = known;
        }
        return known;
    }

    /** Returns the rows, each ending in {@code \n}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(row(y)).append('\n');
        }
        return text.toString();
    }

    private int cellOf(Point point) {
        if (!contains(point)) {
            throw new IndexOutOfBoundsException(
                    point + " is off the grid, which has " + width + " columns and " + height + " rows");
        }
        return point.y() * width + point.x();
    }

    /** Fills a new grid row by row, reading this one from a cell on, with a stride for each of the new axes. */
    private Grid rearranged(int columns, int rows, int firstCell, int perColumn, int perRow) {
        byte[] copy = new byte[cells.length];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                copy[y * columns + x] = cells[firstCell + x * perColumn + y * perRow];
            }
        }
        return new Grid(copy, columns, rows, null);
    }
}
