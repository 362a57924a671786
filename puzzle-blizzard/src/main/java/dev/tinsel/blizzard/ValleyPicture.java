package dev.tinsel.blizzard;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Drift;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Role;
import java.util.Set;

/** Draws a valley at one minute, walls included. */
final class ValleyPicture {
    private final Frame.Builder frame;

    ValleyPicture(Valley valley, long minute) {
        Drift blizzards = valley.blizzards();
        frame = Frame.blank(blizzards.width() + 2, blizzards.height() + 2).fact("Minute", minute);
        for (int y = -1; y <= blizzards.height(); y++) {
            for (int x = -1; x <= blizzards.width(); x++) {
                Point point = new Point(x, y);
                Set<Direction> here = blizzards.obstaclesAt(point, minute);
                if (valley.isWall(point)) {
                    put(point, '#', Role.WALL);
                } else if (here.isEmpty()) {
                    put(point, '.', Role.FLOOR);
                } else {
                    put(point, glyph(here), Role.HAZARD);
                }
            }
        }
        put(valley.exit(), 'X', Role.FLOOR);
    }

    ValleyPicture goal(Point gap) {
        return put(gap, gap.y() < 0 ? 'S' : 'X', Role.GOAL);
    }

    ValleyPicture expedition(Point point) {
        return put(point, 'E', Role.PLAYER);
    }

    void leg(String leg) {
        frame.fact("Leg", leg);
    }

    Frame frame() {
        return frame.build();
    }

    private static char glyph(Set<Direction> blizzards) {
        if (blizzards.size() > 1) {
            return Character.forDigit(blizzards.size(), 10);
        }
        return switch (blizzards.iterator().next()) {
            case UP -> '^';
            case RIGHT -> '>';
            case DOWN -> 'v';
            case LEFT -> '<';
        };
    }

    private ValleyPicture put(Point point, char glyph, Role role) {
        frame.put(new Point(point.x() + 1, point.y() + 1), glyph, role);
        return this;
    }
}
