package dev.tinsel.api;

import java.util.Arrays;

/** Where the cells of a {@link Grid} stand in the file that it was read from. */
final class GridLocation {
    private final Document document;
    private final int[] lineOfRow;
    private final int indent;

    GridLocation(Document document, int[] lineOfRow, int indent) {
        this.document = document;
        this.lineOfRow = lineOfRow;
        this.indent = indent;
    }

    GridLocation crop(Point topLeft, int rows) {
        int[] lines = Arrays.copyOfRange(lineOfRow, topLeft.y(), topLeft.y() + rows);
        return new GridLocation(document, lines, indent + topLeft.x());
    }

    /** A row above or below the grid stands for the nearest one. */
    BadInputException error(int x, int y, String message) {
        return document.error(lineOfRow[Math.max(0, Math.min(y, lineOfRow.length - 1))], indent + x, message);
    }

    void warn(BadInputException damage) {
        document.warn("line " + damage.line() + ", column " + damage.column() + ": " + damage.getMessage());
    }
}
