package dev.tinsel.api;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Works out why a grid holds symbols that it should not, from the most sweeping cause to a single typo. */
final class GridDiagnosis {
    private static final String AGAIN = " Correct it, or download the input again.";

    private final Grid grid;
    private final String symbols;
    private final BitSet known;
    private final BitSet spaces;
    private final BitSet foreign;

    GridDiagnosis(Grid grid, String symbols, BitSet known) {
        this.grid = grid;
        this.symbols = symbols;
        this.known = known;
        this.spaces = grid.cellsOf(" ");
        this.foreign = new BitSet();
        foreign.set(0, grid.width() * grid.height());
        foreign.andNot(known);
        foreign.andNot(spaces);
    }

    BadInputException explain() {
        return foreign.isEmpty() ? explainSpaces() : explainSymbols();
    }

    private BadInputException explainSymbols() {
        Point first = grid.pointOf(foreign.nextSetBit(0));
        int lastRow = grid.pointOf(foreign.length() - 1).y();
        if (startsWith(first, "&lt;") || startsWith(first, "&gt;") || startsWith(first, "&nbsp;")) {
            return grid.error(first, "The map is HTML-escaped. Copy it from the page itself, not from its source.");
        }
        boolean fewRows = 2 * (lastRow - first.y() + 1) < grid.height();
        if (fewRows && isText(first.y()) && (first.y() == 0 || lastRow == grid.height() - 1)) {
            return grid.error(
                    new Point(0, first.y()), "This line is a title or other text, not a row of the map. Remove it.");
        }
        if (foreign.cardinality() > 2 + known.cardinality() / 4) {
            return grid.error(
                    first,
                    "This looks like another day's input: the map should be made of " + symbols
                            + " alone. Check the file's name.");
        }
        return grid.error(first, "Unexpected '" + grid.at(first) + "' in a map made of " + symbols + " alone." + AGAIN);
    }

    private BadInputException explainSpaces() {
        int[] lengths = IntStream.range(0, grid.height()).map(this::length).toArray();
        int usual = Arrays.stream(lengths).sorted().toArray()[lengths.length / 2];
        for (int y = 0; y < lengths.length; y++) {
            if (lengths[y] != usual) {
                return grid.error(new Point(Math.min(lengths[y], usual), y), explainLength(y, lengths[y], usual));
            }
        }
        return grid.error(grid.pointOf(spaces.nextSetBit(0)), "A space stands where a symbol should." + AGAIN);
    }

    private String explainLength(int y, int length, int usual) {
        String measure = "This row is " + length + " long where the others are " + usual;
        if (y == grid.height() - 1 && length < usual) {
            return measure + ": the input seems to be cut off. Download it again.";
        }
        if (length == 2 * usual) {
            return measure + ": two rows are joined, or the map is pasted twice." + AGAIN;
        }
        if (grid.at(0, y) == ' ' || grid.at(0, (y + 1) % grid.height()) == ' ') {
            return measure + ": its leading spaces differ from theirs. Give all rows the same indent.";
        }
        return measure + (length < usual ? ": it is too short." : ": it has a stray mark.") + AGAIN;
    }

    private int length(int y) {
        int start = y * grid.width();
        return spaces.get(start, start + grid.width()).previousClearBit(grid.width() - 1) + 1;
    }

    private boolean isText(int y) {
        int start = y * grid.width();
        int end = start + grid.width();
        return foreign.get(start, end).cardinality() > known.get(start, end).cardinality();
    }

    private boolean startsWith(Point at, String text) {
        return IntStream.range(0, text.length()).allMatch(i -> grid.at(at.x() + i, at.y()) == text.charAt(i));
    }
}
