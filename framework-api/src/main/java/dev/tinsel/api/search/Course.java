package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;

/**
 * Where each cell of a {@link Drift} has its bit, for a crossing that travels one way along the drift's longer side.
 *
 * <p>Seen from the crossing, <em>columns</em> count in the direction of travel, and <em>rows</em> across it. A column is
 * a word, or one word in each <em>band</em> of 64 rows. Short columns would leave most of a word unused, so then the
 * course is cut into <em>stretches</em> of equal length, which lie side by side in the same words with a spare bit
 * between them. Of 120 columns of 25 rows, word 0 holds columns 0 and 60, word 1 columns 1 and 61, and so on.
 */
final class Course {
    final Direction travel;
    final int columns;
    final int rows;
    final int bands;
    final int stretches;
    /** The words of a band, which is also the columns of a stretch. */
    final int words;
    /** How many bits apart two stretches lie. */
    final int pitch;

    Course(int width, int height, Direction travel) {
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

    /** Turns a distance from the drift's top or left side into a column, and back. */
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
