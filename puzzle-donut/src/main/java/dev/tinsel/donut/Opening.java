package dev.tinsel.donut;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;

/**
 * An open tile on a border of the ring, with the label beside it.
 *
 * @param label in capitals, read left to right or top to bottom
 * @param tile the open tile
 * @param outwards the way from the tile to its label
 * @param inner whether the label lies in the hole
 */
record Opening(String label, Point tile, Direction outwards, boolean inner) {
    /** Returns the cell of a letter, counting from 1 at the tile. */
    Point letter(int distance) {
        return tile.step(outwards, distance);
    }
}
