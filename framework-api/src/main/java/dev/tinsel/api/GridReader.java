package dev.tinsel.api;

import java.util.Arrays;
import java.util.Locale;

/** Lays lines out as a {@link Grid}, leaving out what editors add and refusing what changes the meaning. */
final class GridReader {
    /** Padding short rows may make a grid at most this many times as large as its file, plus {@link #SMALL} cells. */
    private static final int MOST_CELLS_PER_BYTE = 8;

    private static final int SMALL = 1 << 22;

    private final Document document;
    private final byte[] bytes;
    private final int[] lines;
    private final int[] lengths;

    GridReader(Document document, int firstLine, int endLine) {
        this.document = document;
        this.bytes = document.bytes();
        int[] foundLines = new int[endLine - firstLine];
        int[] foundLengths = new int[endLine - firstLine];
        int rows = 0;
        for (int line = firstLine; line < endLine; line++) {
            foundLines[rows] = line;
            foundLengths[rows] = document.trimmedLength(line);
            if (foundLengths[rows] > 0) {
                rows++;
            }
        }
        this.lines = Arrays.copyOf(foundLines, rows);
        this.lengths = Arrays.copyOf(foundLengths, rows);
    }

    Grid read() {
        refuseFences();
        int indent = commonIndent();
        if (!document.isPrintable()) {
            refuseUnprintable(indent);
        }
        refuseGaps();
        int width = 0;
        long size = 0;
        for (int length : lengths) {
            width = Math.max(width, length - indent);
            size += length;
        }
        if ((long) width * lines.length > Math.min(SMALL + MOST_CELLS_PER_BYTE * size, Grid.MOST_CELLS)) {
            throw new BadInputException(
                    "The lines differ too much in length to be a map. This looks like another day's input.");
        }
        byte[] cells = Bytes.padded(width * lines.length);
        for (int y = 0; y < lines.length; y++) {
            int length = lengths[y] - indent;
            System.arraycopy(bytes, document.start(lines[y]) + indent, cells, y * width, length);
            Arrays.fill(cells, y * width + length, (y + 1) * width, (byte) ' ');
        }
        return new Grid(cells, width, lines.length, new GridLocation(document, lines, indent));
    }

    private void refuseFences() {
        for (int y = 0; y < lines.length; y++) {
            if (bytes[document.start(lines[y]) + lengths[y] - 1] == '`' && MarkdownFences.opens(document, lines[y])) {
                throw document.error(lines[y], 0, "This is a Markdown fence, not a row of the map. Keep only the map.");
            }
        }
    }

    private int commonIndent() {
        int first = document.start(lines[0]);
        int indent = 0;
        while (bytes[first + indent] == ' ' || bytes[first + indent] == '\t') {
            indent++;
        }
        for (int y = 1; y < lines.length && indent > 0; y++) {
            int start = document.start(lines[y]);
            int common = 0;
            while (common < indent && bytes[start + common] == bytes[first + common]) {
                common++;
            }
            indent = common;
        }
        return indent;
    }

    private void refuseUnprintable(int indent) {
        long[] words = Bytes.words(bytes);
        for (int y = 0; y < lines.length; y++) {
            int start = document.start(lines[y]);
            int column = Bytes.nextUnprintable(words, start + indent) - start;
            if (column < lengths[y]) {
                int c = document.text(lines[y]).codePointAt(column);
                throw document.error(
                        lines[y],
                        column,
                        c == '\t'
                                ? "A tab leaves open which column the rest of this row is in."
                                        + " Replace tabs with spaces, or download the input again."
                                : String.format(
                                        Locale.ROOT,
                                        "The character U+%04X cannot be part of a map, which is plain ASCII."
                                                + " Remove it, or download the input again.",
                                        c));
            }
        }
    }

    /** Refuses blank lines between rows, unless there are equally many between all rows. */
    private void refuseGaps() {
        int spacing = Integer.MAX_VALUE;
        for (int y = 1; y < lines.length; y++) {
            spacing = Math.min(spacing, lines[y] - lines[y - 1]);
        }
        for (int y = 1; y < lines.length; y++) {
            if (lines[y] - lines[y - 1] > spacing) {
                throw document.error(lines[y - 1] + spacing, 0, explainGapAbove(y));
            }
        }
    }

    private String explainGapAbove(int y) {
        if (document.text(lines[y]).strip().equals(document.text(lines[0]).strip())) {
            return "A second map starts after this blank line: the input seems to be pasted twice. Keep one copy.";
        }
        boolean betweenRows = y > 1 && y < lines.length - 1 && Math.abs(lengths[y] - lengths[y - 1]) <= lengths[y] / 4;
        return betweenRows
                ? "This line is blank in the middle of the map: a row is missing, or a second map follows."
                        + " Restore the row, or remove what does not belong."
                : "A blank line splits the input, but a map is one block. Remove any title or text above or below it,"
                        + " and check that this is not another day's input.";
    }
}
