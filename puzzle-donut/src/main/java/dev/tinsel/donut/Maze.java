package dev.tinsel.donut;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.Map;

/**
 * The state model.
 *
 * @param map the tiles, {@code .} where they are open
 * @param start the tile labelled AA
 * @param end the tile labelled ZZ
 * @param portals the portals by their tiles; a corner, or a ring one tile thick, can put several on one tile
 */
record Maze(Grid map, Point start, Point end, Map<Point, List<Portal>> portals) {
    static final char OPEN = '.';

    boolean isEnd(Point tile) {
        return tile.equals(end);
    }

    List<Portal> portalsAt(Point tile) {
        return portals.getOrDefault(tile, List.of());
    }
}
