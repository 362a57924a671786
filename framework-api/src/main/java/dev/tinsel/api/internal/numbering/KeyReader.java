package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;

/**
 * Reads the states of one class as a list of ints, their <em>parts</em>. States are equal exactly if their parts are.
 */
abstract class KeyReader {
    /** Places each part of a state in a layout, and returns the key. */
    abstract long keyOf(Object state, KeyLayout layout);

    /** Reads a {@link Point} as two parts. */
    static final class OfPoint extends KeyReader {
        @Override
        long keyOf(Object state, KeyLayout layout) {
            Point point = (Point) state;
            return layout.placeInt(1, layout.placeInt(0, 0, point.x()), point.y());
        }
    }

    /** Reads a {@code Long} or an {@code Integer} as two parts. */
    static final class OfNumber extends KeyReader {
        @Override
        long keyOf(Object state, KeyLayout layout) {
            return layout.placeLong(0, 0, ((Number) state).longValue());
        }
    }
}
