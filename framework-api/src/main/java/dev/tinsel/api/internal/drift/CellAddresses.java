package dev.tinsel.api.internal.drift;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;

/**
 * Says in which word and bit each cell is stored, for a crossing that travels one way along the rectangle's longer
 * side.
 *
 * <p><em>Columns</em> count in the direction of travel, and <em>rows</em> across it. A column is one word, or one word
 * in each <em>band</em> of 64 rows. Short columns would leave most of a word unused. So then the columns are cut into
 * <em>stretches</em> of equal length, which share the same words, with a spare bit between them. Of 120 columns of 25
 * rows, word 0 holds columns 0 and 60, word 1 columns 1 and 61, and so on.
 */
final class CellAddresses {
    final Direction travel;
    final int columns;
    final int rows;
    final int bands;
    final int stretches;
    /** The words of a band, which is also the columns of a stretch. */
    final int words;
    /** How many bits apart two stretches lie. */
    final int pitch;

    CellAddresses(int width, int height, Direction travel) {
        this.travel = travel;
        columns = Math.max(width, height);
        rows = Math.min(width, height);
        bands = ColumnBits.bandsFor(rows);
        pitch = rows + 1;
        int mostStretches = Math.max(1, (Long.SIZE + 1) / pitch);
        words = (columns - 1) / mostStretches + 1;
        stretches = (columns - 1) / words + 1;
    }

    boolean isHorizontal() {
        return travel == Direction.RIGHT || travel == Direction.LEFT;
    }

    /** Converts a distance from the rectangle's top or left side to a column. The same conversion also goes back. */
    int facing(int along) {
        return travel == Direction.RIGHT || travel == Direction.DOWN ? along : columns - 1 - along;
    }

    int column(Point cell) {
        return facing(isHorizontal() ? cell.x() : cell.y());
    }

    int word(Point cell) {
        return column(cell) % words;
    }

    /** Returns a cell's bit, counting on through the bands. */
    int bit(Point cell) {
        return column(cell) / words * pitch + (isHorizontal() ? cell.y() : cell.x());
    }

    Point cellAt(int word, int bit) {
        int along = facing(bit / pitch * words + word);
        return isHorizontal() ? new Point(along, bit % pitch) : new Point(bit % pitch, along);
    }

    /**
     * Returns how many ticks later than at column 0 a sweep looks at a cell: one more for each column, except from one
     * stretch to the next. {@link Frontier} says why.
     */
    int lead(Point cell) {
        int column = column(cell);
        return column - column / words;
    }
}
