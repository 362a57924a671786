package dev.tinsel.donut;

import dev.tinsel.api.Point;

/**
 * One end of a pair of labels.
 *
 * @param here where it is entered
 * @param farEnd the tile that is one step further
 */
record Portal(Opening here, Point farEnd) {
    /** Tells whether entering it goes a level down, and not up. Each end follows its own border. */
    boolean leadsDown() {
        return here.inner();
    }
}
