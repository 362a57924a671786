package dev.tinsel.donut;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the parser's errors. Each method looks at the whole map first, since the first flaw is often only a symptom.
 * One is made only for an error, so that a good input does not wait for this class to load.
 */
final class MazeDiagnosis {
    private static final String AGAIN = " Correct it, or download the input again.";

    private final Input input;
    private final Grid map;
    private final BitSet tiles;

    MazeDiagnosis(Input input, Grid map, BitSet tiles) {
        this.input = input;
        this.map = map;
        this.tiles = tiles;
    }

    BadInputException notAMaze() {
        return input.error("This does not look like a donut maze, a ring of # and . with lettered portals."
                + " Check that it is not another day's input.");
    }

    BadInputException cutOff(int lastRow) {
        return map.error(
                new Point(0, lastRow), "The maze ends too early: the input seems to be cut off. Download it again.");
    }

    BadInputException notATile(Ring ring, Point at) {
        if (isAnotherPuzzle()) {
            return notAMaze();
        }
        if (map.at(at) != ' ' && !Character.isLetter(map.at(at))) {
            return map.error(at, "Unexpected '" + map.at(at) + "' in the maze, whose tiles are # and . alone." + AGAIN);
        }
        if (at.y() == map.height() - 1) {
            return cutOff(at.y());
        }
        return lostLeadingSpaces(ring, at.y())
                ? trimmed(at.y())
                : map.error(at, "A tile of the ring is missing here: the row is short, shifted or mistyped." + AGAIN);
    }

    BadInputException stray(Ring ring, Point at) {
        if (isAnotherPuzzle()) {
            return notAMaze();
        }
        String row = map.crop(new Point(0, at.y()), map.width(), 1).toString();
        if (at.y() >= ring.outline().bottom() || at.y() < ring.outline().top()) {
            if (tiles.cardinality() >= 3L * tileCount(ring) / 2) {
                return map.error(at, "There is a second maze: the input seems to be pasted twice. Keep one copy.");
            }
            if (Pattern.compile("[A-Za-z]{2}|[0-9]|```").matcher(row).find()) {
                return map.error(at, "This line is a title or other text, not part of the maze. Remove it.");
            }
            if (at.y() == map.height() - 1 && tiles.get(at.y() * map.width() + at.x())) {
                return cutOff(at.y());
            }
        }
        if (Character.isLetter(map.at(at)) && lostLeadingSpaces(ring, at.y())) {
            return trimmed(at.y());
        }
        return map.error(at, "The stray '" + map.at(at) + "' outside the ring belongs to no opening's label." + AGAIN);
    }

    BadInputException unlabelled(Ring ring, LabelReader labels) {
        if (isAnotherPuzzle()) {
            return notAMaze();
        }
        Point tile = labels.unlabelled().get(0);
        if (tile.y() == map.height() - 1 || tile.y() == 0) {
            boolean hasStart = labels.openings().stream()
                    .anyMatch(opening -> opening.label().equals("AA"));
            return map.error(
                    tile,
                    "This opening has no label" + (hasStart ? "" : ", and none has AA")
                            + ": the input seems to be cut off here. Download it again.");
        }
        String absent = Stream.of("AA", "ZZ")
                .filter(label -> labels.openings().stream()
                        .noneMatch(opening -> opening.label().equals(label)))
                .map(label -> ", and the maze has no " + label)
                .findFirst()
                .orElse("");
        return map.error(tile, "This opening in the " + border(ring, tile) + " has no label" + absent + "." + AGAIN);
    }

    BadInputException missing(Ring ring, String label) {
        if (isAnotherPuzzle()) {
            return notAMaze();
        }
        boolean lostRow = ring.outline().top() == 1 || ring.outline().bottom() == map.height() - 1;
        return input.error("The maze has no " + label + "."
                + (lostRow ? " A row of labels seems to be cut off. Download the input again." : AGAIN));
    }

    BadInputException unpaired(List<Opening> ends, Collection<List<Opening>> all) {
        Opening last = ends.get(ends.size() - 1);
        if (ends.size() > 2) {
            return map.error(
                    last.letter(1),
                    "The label " + last.label() + " stands " + ends.size() + " times, but portals come in pairs."
                            + AGAIN);
        }
        List<Opening> single = all.stream()
                .filter(group -> group.size() == 1)
                .map(group -> group.get(0))
                .toList();
        String others = single.stream().skip(1).limit(3).map(Opening::label).collect(Collectors.joining(", "));
        boolean cut = single.stream().anyMatch(opening -> opening.label().length() == 1);
        return map.error(
                last.letter(1),
                "The label " + last.label() + " stands only once, so its portal has no other end"
                        + (others.isEmpty() ? "." : "; also unpaired: " + others + ".")
                        + (cut ? " Letters seem to be cut off." : "") + AGAIN);
    }

    private BadInputException trimmed(int y) {
        return map.error(
                new Point(0, y),
                "Leading spaces were trimmed from this line, which moves it out of its columns."
                        + " Save the input again without trimming it.");
    }

    /** A row that starts in the first column should do so with a label that reaches the ring. */
    private boolean lostLeadingSpaces(Ring ring, int y) {
        boolean besideRing = ring.outline().hasRow(y);
        boolean allTrimmed = IntStream.range(0, map.height()).allMatch(row -> map.at(0, row) != ' ');
        return allTrimmed
                || (besideRing ? ring.outline().left() > 0 && tiles.get(y * map.width()) : map.at(0, y) != ' ');
    }

    private boolean isAnotherPuzzle() {
        String text = map.toString();
        long letters = text.chars().filter(Character::isLetter).count();
        long symbols = text.chars().filter(symbol -> symbol > ' ').count() - tiles.cardinality() - letters;
        return letters < 2 || symbols > 3 + tiles.cardinality() / 10 || letters > 20 + 2L * tiles.cardinality();
    }

    private static String border(Ring ring, Point tile) {
        return tile.neighbours().stream().anyMatch(ring.hole()::contains) ? "inner wall" : "outer wall";
    }

    private static long tileCount(Ring ring) {
        return (long) ring.outline().width() * ring.outline().height()
                - (long) ring.hole().width() * ring.hole().height();
    }
}
