package dev.tinsel.donut;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a maze: finds the ring, reads the label of each opening, accounts for every other mark, and pairs the labels. */
final class MazeParser {
    private static final String START = "AA";
    private static final String END = "ZZ";

    private final Input input;
    private final Grid map;
    private final BitSet tiles;
    private final Ring ring;

    private MazeParser(Input input) {
        this.input = input;
        map = input.grid();
        tiles = map.cellsOf("#.");
        ring = new RingFinder(input, map, tiles).find();
    }

    static Maze parse(Input input) {
        return new MazeParser(input).maze();
    }

    private Maze maze() {
        LabelReader labels = new LabelReader(map, ring);
        checkMargins(labels.letters());
        if (!labels.unlabelled().isEmpty()) {
            throw diagnosis().unlabelled(ring, labels);
        }
        if (labels.sharedLetter() != null) {
            throw map.error(labels.sharedLetter(), "Two labels run into each other here. Put a space between them.");
        }
        Maze maze = pair(labels.openings());
        if (ring.outline().height() % 2 == 0) {
            new MissingRowCheck(map, ring).checkForMissingRow();
        }
        return maze;
    }

    /** Whatever is not the ring must be a space or part of a label. */
    private void checkMargins(BitSet letters) {
        BitSet known = map.cellsOf(" ");
        known.or(letters);
        Box outline = ring.outline();
        Box hole = ring.hole();
        for (int y = outline.top(); y < outline.bottom(); y++) {
            int row = y * map.width();
            known.set(row + outline.left(), row + (hole.hasRow(y) ? hole.left() : outline.right()));
            if (hole.hasRow(y)) {
                known.set(row + hole.right(), row + outline.right());
            }
        }
        int cells = map.width() * map.height();
        int ignored = 0;
        for (int cell = known.nextClearBit(0); cell < cells; cell = known.nextClearBit(cell + 1)) {
            Point mark = map.pointOf(cell);
            if (!tiles.get(cell) || !isLoose(mark) || ++ignored > 3) {
                throw diagnosis().stray(ring, mark);
            }
            map.warn(mark, "Ignored the stray '" + map.at(mark) + "' outside the maze.");
        }
    }

    /**
     * Tells whether a stray mark stands alone. One that touches a tile, or a label beside the ring, suggests a shifted
     * row.
     */
    private boolean isLoose(Point mark) {
        return Stream.of(Direction.LEFT, Direction.RIGHT)
                .map(side -> map.at(mark.step(side)))
                .allMatch(beside -> beside == ' '
                        || (Character.isLetter(beside) && !ring.outline().hasRow(mark.y())));
    }

    private Maze pair(List<Opening> openings) {
        Map<String, List<Opening>> byLabel = new LinkedHashMap<>(2 * openings.size());
        for (Opening opening : openings) {
            add(byLabel, opening.label(), opening);
        }
        Point start = only(START, byLabel.remove(START));
        Point end = only(END, byLabel.remove(END));
        Map<Point, List<Portal>> portals = new LinkedHashMap<>(2 * openings.size());
        for (List<Opening> ends : byLabel.values()) {
            if (ends.size() != 2) {
                throw diagnosis().unpaired(ends, byLabel.values());
            }
            for (int i = 0; i < 2; i++) {
                Portal portal = new Portal(ends.get(i), ends.get(1 - i));
                add(portals, portal.here().tile(), portal);
            }
        }
        return new Maze(map, start, end, portals);
    }

    // Linking a lambda for computeIfAbsent would take a new JVM longer than all of the pairing.
    private static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        List<V> list = lists.get(key);
        if (list == null) {
            list = new ArrayList<>(2);
            lists.put(key, list);
        }
        list.add(value);
    }

    private Point only(String label, @Nullable List<Opening> openings) {
        if (openings == null) {
            throw diagnosis().missing(ring, label);
        }
        if (openings.size() > 1) {
            throw map.error(
                    openings.get(1).letter(1), "This is a second " + label + ", but a maze has one. Correct it.");
        }
        return openings.get(0).tile();
    }

    private MazeDiagnosis diagnosis() {
        return new MazeDiagnosis(input, map, tiles);
    }
}
