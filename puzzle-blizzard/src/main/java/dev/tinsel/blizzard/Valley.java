package dev.tinsel.blizzard;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Drift;
import dev.tinsel.api.search.DriftRoutes;

/**
 * The state model: the floor inside the walls, whose top left cell is (0, 0), and the gaps just above and below it.
 *
 * @param blizzards where every blizzard is at any minute
 * @param entrance the gap in the top wall
 * @param exit the gap in the bottom wall
 */
record Valley(Drift blizzards, Point entrance, Point exit) {
    /** The routes of an expedition that stands somewhere at a minute. */
    DriftRoutes routes(Context context, long minute, Point from) {
        return context.search().fromTick(minute, from).frontier(blizzards);
    }

    boolean isWall(Point point) {
        return !blizzards.contains(point) && !point.equals(entrance) && !point.equals(exit);
    }
}
