package dev.tinsel.donut;

import dev.tinsel.api.Point;

/** The shape of a maze: a rectangle of tiles, less a rectangular hole, which is {@link Box#NONE} if there is none. */
record Ring(Box outline, Box hole) {
    boolean contains(Point point) {
        return outline.contains(point) && !hole.contains(point);
    }
}
