package dev.tinsel.donut;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.BitSet;

/**
 * Finds the ring, and checks that it is whole. It goes by runs of tiles, since one stray mark would stretch a bounding
 * box.
 */
final class RingFinder {
    private final Input input;
    private final Grid map;
    private final BitSet tiles;
    // The last finds are remembered, so that a stretch of many rows is searched only once.
    private int nextTile = -1;
    private int solidFrom;
    private int solidUntil;

    RingFinder(Input input, Grid map, BitSet tiles) {
        this.input = input;
        this.map = map;
        this.tiles = tiles;
    }

    Ring find() {
        Box outline = outline();
        Ring ring = new Ring(outline, hole(outline));
        for (int y = outline.top(); y < outline.bottom(); y++) {
            if (ring.hole().hasRow(y)) {
                requireTiles(ring, y, outline.left(), ring.hole().left());
                requireTiles(ring, y, ring.hole().right(), outline.right());
            } else {
                requireTiles(ring, y, outline.left(), outline.right());
            }
        }
        if (ring.hole().bottom() == outline.bottom()) {
            throw diagnosis().cutOff(outline.bottom() - 1);
        }
        return ring;
    }

    /** The rows are the longest stretch with several tiles each; the columns, the longest run of tiles in them. */
    private Box outline() {
        Box rows = Box.NONE;
        for (int top = 0; top < map.height(); top++) {
            int bottom = top;
            while (bottom < map.height() && hasSeveralTiles(bottom)) {
                bottom++;
            }
            if (bottom - top > rows.height()) {
                rows = new Box(0, top, 0, bottom);
            }
            top = bottom;
        }
        if (rows.height() == 0) {
            throw diagnosis().notAMaze();
        }
        // The first, second and last row vote, so that damage to one of them is blamed on that one.
        Box first = longestRun(rows.top());
        Box second = longestRun(Math.min(rows.top() + 1, rows.bottom() - 1));
        Box last = longestRun(rows.bottom() - 1);
        Box run = second.left() == last.left() && second.right() == last.right() ? last : first;
        return new Box(run.left(), rows.top(), run.right(), rows.bottom());
    }

    /**
     * Finds the hole. Its columns are those of most rows with a gap (Boyer-Moore majority vote), and it spans all such
     * rows.
     */
    private Box hole(Box outline) {
        Box leader = Box.NONE;
        int lead = 0;
        Box[] gaps = new Box[outline.height()];
        for (int i = 0; i < gaps.length; i++) {
            gaps[i] = gap(outline, outline.top() + i);
            if (gaps[i].width() > 0) {
                leader = lead == 0 ? gaps[i] : leader;
                lead += hasSameColumns(gaps[i], leader) ? 1 : -1;
            }
        }
        Box hole = Box.NONE;
        for (Box gap : gaps) {
            if (gap.width() > 0 && hasSameColumns(gap, leader)) {
                hole = new Box(gap.left(), hole.width() == 0 ? gap.top() : hole.top(), gap.right(), gap.bottom());
            }
        }
        return hole;
    }

    /** Returns what lies between the tiles at the two ends of a row. */
    private Box gap(Box outline, int y) {
        int row = y * map.width();
        int left = nonTileFrom(row + outline.left()) - row;
        int right = left < outline.right() ? tiles.previousClearBit(row + outline.right() - 1) + 1 - row : left;
        boolean inside = y > outline.top() && left > outline.left() && right < outline.right();
        return inside ? new Box(left, y, right, y + 1) : Box.NONE;
    }

    private static boolean hasSameColumns(Box one, Box other) {
        return one.left() == other.left() && one.right() == other.right();
    }

    private boolean hasSeveralTiles(int y) {
        int start = y * map.width();
        if (nextTile < start) {
            nextTile = tileFrom(start);
        }
        return nextTile < start + map.width() && tileFrom(nextTile + 1) < start + map.width();
    }

    private int tileFrom(int cell) {
        int found = tiles.nextSetBit(cell);
        return found < 0 ? Integer.MAX_VALUE : found;
    }

    private int nonTileFrom(int cell) {
        if (cell < solidFrom || cell >= solidUntil) {
            solidFrom = cell;
            solidUntil = tiles.nextClearBit(cell);
        }
        return solidUntil;
    }

    private Box longestRun(int y) {
        BitSet row = tiles.get(y * map.width(), (y + 1) * map.width());
        Box longest = Box.NONE;
        for (int left = row.nextSetBit(0); left >= 0; ) {
            int right = row.nextClearBit(left);
            longest = right - left > longest.width() ? new Box(left, y, right, y + 1) : longest;
            left = row.nextSetBit(right);
        }
        return longest;
    }

    private void requireTiles(Ring ring, int y, int left, int right) {
        int x = nonTileFrom(y * map.width() + left) - y * map.width();
        if (x < right) {
            throw diagnosis().notATile(ring, new Point(x, y));
        }
    }

    private MazeDiagnosis diagnosis() {
        return new MazeDiagnosis(input, map, tiles);
    }
}
