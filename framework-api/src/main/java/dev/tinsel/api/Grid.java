package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * An immutable rectangle of printable ASCII symbols, from {@link Input#grid()}. Cells are numbered row by row: the cell
 * at a point is {@code y * width() + x}.
 */
public final class Grid {
    private final byte[] cells;
    private final int width;
    private final int height;
    private final Document document;
    private final int[] lineOfRow;
    private final int indent;

    /** Takes ownership of the arrays. The cells come from {@link Bytes#padded}. */
    Grid(byte[] cells, int width, Document document, int[] lineOfRow, int indent) {
        this.cells = cells;
        this.width = width;
        this.height = lineOfRow.length;
        this.document = document;
        this.lineOfRow = lineOfRow;
        this.indent = indent;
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
     * Returns the point of a numbered cell.
     *
     * @throws IndexOutOfBoundsException if there is no such cell
     */
    public Point pointOf(int cell) {
        Objects.checkIndex(cell, width * height);
        return new Point(cell % width, cell / width);
    }

    /** Returns a new set of the cells that hold any of some symbols. Each symbol costs a pass, eight cells a step. */
    public BitSet cellsOf(String symbols) {
        long[] found = new long[cells.length / Long.SIZE];
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbols.charAt(i);
            if (symbol >= ' ' && symbol <= '~') {
                Bytes.markMatches(cells, symbol, found);
            }
        }
        return BitSet.valueOf(found);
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
        int[] lines = Arrays.copyOfRange(lineOfRow, topLeft.y(), topLeft.y() + rows);
        return new Grid(copy, columns, document, lines, indent + topLeft.x());
    }

    /** Makes an error that points at a cell in the file as saved, for the caller to throw. */
    public BadInputException error(Point point, String message) {
        int line = lineOfRow[Math.max(0, Math.min(point.y(), height - 1))];
        return document.error(line, indent + Math.max(0, Math.min(point.x(), width)), message);
    }

    /** Tells the user of damage at a cell that the parser has repaired. */
    public void warn(Point point, String message) {
        BadInputException place = error(point, message);
        document.warn("line " + place.line() + ", column " + place.column() + ": " + message);
    }

    /** Returns the rows, each ending in {@code \n}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(new String(cells, y * width, width, ISO_8859_1)).append('\n');
        }
        return text.toString();
    }
}
