package dev.tinsel.donut;

import dev.tinsel.api.Point;

/**
 * One end of a pair of labels.
 *
 * @param here where it is entered
 * @param there the other end
 */
record Portal(Opening here, Opening there) {
    /** Returns the tile where the walker comes out. */
    Point farEnd() {
        return there.tile();
    }

    boolean joinsBothBorders() {
        return here.inner() != there.inner();
    }

    /** Tells whether entering here goes a level down, as it does on the inner border. On the outer one it goes up. */
    boolean leadsDown() {
        return here.inner();
    }
}
