package dev.tinsel.donut;

import dev.tinsel.api.Point;

/**
 * One end of a pair of labels.
 *
 * @param here where it is entered
 * @param there the other end
 */
record Portal(Opening here, Opening there) {
    /** Returns the tile that is one step further. */
    Point farEnd() {
        return there.tile();
    }

    boolean joinsBothBorders() {
        return here.inner() != there.inner();
    }

    /** Tells whether entering it goes a level down, and not up. Each end follows its own border. */
    boolean leadsDown() {
        return here.inner();
    }
}
