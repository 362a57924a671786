package dev.tinsel.donut;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks along both borders of a ring and reads the letters beside each open tile. */
final class LabelReader {
    private final Grid map;
    private final List<Opening> openings = new ArrayList<>();
    private final List<Point> unlabelled = new ArrayList<>();
    private final BitSet letters;
    private @Nullable Point sharedLetter;

    LabelReader(Grid map, Ring ring) {
        this.map = map;
        Box outline = ring.outline();
        readAlong(new Point(outline.left(), outline.top()), outline.width(), Direction.UP, false);
        readAlong(new Point(outline.left(), outline.top()), outline.height(), Direction.LEFT, false);
        readAlong(new Point(outline.right() - 1, outline.top()), outline.height(), Direction.RIGHT, false);
        readAlong(new Point(outline.left(), outline.bottom() - 1), outline.width(), Direction.DOWN, false);
        Box hole = ring.hole();
        readAlong(new Point(hole.left(), hole.top() - 1), hole.width(), Direction.DOWN, true);
        readAlong(new Point(hole.left() - 1, hole.top()), hole.height(), Direction.RIGHT, true);
        readAlong(new Point(hole.right(), hole.top()), hole.height(), Direction.LEFT, true);
        readAlong(new Point(hole.left(), hole.bottom()), hole.width(), Direction.UP, true);
        if (!unlabelled.isEmpty()) {
            // A corner faces two ways, and needs a label on only one.
            unlabelled.removeAll(openings.stream().map(Opening::tile).collect(Collectors.toSet()));
        }
        letters = new BitSet(map.width() * map.height());
        markLetters();
        if (sharedLetter != null) {
            shortenInnerLabels();
            markLetters();
        }
    }

    List<Opening> openings() {
        return openings;
    }

    /** Returns the open tiles on a border that have no label. */
    List<Point> unlabelled() {
        return unlabelled;
    }

    /** Returns the cells of all labels' letters. */
    BitSet letters() {
        return letters;
    }

    /** Returns a letter that belongs to two labels, if there is one. */
    @Nullable
    Point sharedLetter() {
        return sharedLetter;
    }

    private void markLetters() {
        letters.clear();
        sharedLetter = null;
        for (Opening opening : openings) {
            for (int distance = 1; distance <= opening.label().length(); distance++) {
                Point letter = opening.letter(distance);
                int cell = letter.y() * map.width() + letter.x();
                if (letters.get(cell)) {
                    sharedLetter = letter;
                }
                letters.set(cell);
            }
        }
    }

    /** In a small hole, labels touch and read as one. So each is cut to the length of the longest outer label. */
    private void shortenInnerLabels() {
        int longest = openings.stream()
                .filter(opening -> !opening.inner())
                .mapToInt(opening -> opening.label().length())
                .max()
                .orElse(Integer.MAX_VALUE);
        openings.replaceAll(opening -> read(opening.tile(), opening.outwards(), opening.inner(), longest));
    }

    private void readAlong(Point first, int length, Direction outwards, boolean inner) {
        int dx = outwards == Direction.UP || outwards == Direction.DOWN ? 1 : 0;
        int dy = 1 - dx;
        for (int i = 0; i < length; i++) {
            if (map.at(first.x() + i * dx, first.y() + i * dy) == Maze.OPEN) {
                Point tile = new Point(first.x() + i * dx, first.y() + i * dy);
                Opening opening = read(tile, outwards, inner, Integer.MAX_VALUE);
                if (opening.label().isEmpty()) {
                    unlabelled.add(tile);
                } else {
                    openings.add(opening);
                }
            }
        }
    }

    private Opening read(Point tile, Direction outwards, boolean inner, int longest) {
        int length = 0;
        while (length < longest && Character.isLetter(map.at(tile.step(outwards, length + 1)))) {
            length++;
        }
        boolean backwards = outwards == Direction.UP || outwards == Direction.LEFT;
        char[] label = new char[length];
        for (int i = 0; i < length; i++) {
            label[i] = Character.toUpperCase(map.at(tile.step(outwards, backwards ? length - i : i + 1)));
        }
        return new Opening(new String(label), tile, outwards, inner);
    }
}
