package dev.tinsel.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;

/** Makes the grids that come from a program and not from a file. */
final class GridFactory {
    private GridFactory() {}

    static Grid fromRows(char[][] rows) {
        int width = rows.length == 0 ? 0 : rows[0].length;
        byte[] cells = roomFor(width, rows.length);
        for (int y = 0; y < rows.length; y++) {
            if (rows[y].length != width) {
                throw new IllegalArgumentException("A grid is a rectangle, but row " + y + " has " + rows[y].length
                        + " cells and row 0 has " + width);
            }
            for (int x = 0; x < width; x++) {
                cells[y * width + x] = Symbols.cell(rows[y][x], x, y);
            }
        }
        return new Grid(cells, width, rows.length, null);
    }

    static Grid fromFunction(int width, int height, Function<? super Point, Character> symbolAt) {
        byte[] cells = roomFor(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[y * width + x] = Symbols.cell(symbolAt.apply(new Point(x, y)), x, y);
            }
        }
        return new Grid(cells, width, height, null);
    }

    static Grid fromLit(Collection<Point> points) {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("No point is lit, so there is no picture");
        }
        Point.Box bounds = Point.Box.of(points);
        byte[] cells = roomFor(bounds.columns(), bounds.rows());
        Arrays.fill(cells, 0, (int) bounds.area(), (byte) '.');
        for (Point point : points) {
            Point cell = point.minus(bounds.topLeft());
            cells[cell.y() * bounds.width() + cell.x()] = '#';
        }
        return new Grid(cells, bounds.width(), bounds.height(), null);
    }

    private static byte[] roomFor(long width, long height) {
        if (width < 1 || height < 1 || width > Grid.MOST_CELLS / height) {
            throw new IllegalArgumentException(
                    "A grid has from 1 to " + Grid.MOST_CELLS + " cells, so it cannot be " + width + " by " + height);
        }
        return Bytes.padded((int) (width * height));
    }
}
