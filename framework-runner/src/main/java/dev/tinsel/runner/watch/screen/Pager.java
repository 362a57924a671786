package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Screen;
import dev.tinsel.runner.support.terminal.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Pages through some lines, as they were when it was first drawn. */
final class Pager {
    private final IntFunction<List<Line>> source;
    private List<Line> lines = List.of();
    private List<Line> wrapped = List.of();
    private int width;
    private int height = 1;
    private int top;

    /** @param source gives the lines for a width */
    Pager(IntFunction<List<Line>> source) {
        this.source = source;
    }

    /** Tells whether it stays open. */
    boolean press(int key) {
        top = within(
                switch (key) {
                    case Screen.UP, 'k' -> top - 1;
                    case Screen.DOWN, 'j', '\r', '\n' -> top + 1;
                    case Screen.PAGE_UP, 'b' -> top - height;
                    case Screen.PAGE_DOWN, ' ' -> top + height;
                    case Screen.HOME, 'g' -> 0;
                    case Screen.END, 'G' -> wrapped.size();
                    default -> top;
                });
        return key != 'q' && key != 'o' && key != Screen.ESCAPE;
    }

    List<Line> draw(int columns, int rows) {
        if (columns != width) {
            lines = width == 0 ? source.apply(columns) : lines;
            wrapped = Line.wrapped(lines, columns);
            width = columns;
        }
        height = rows - 1;
        top = within(top);
        int end = Math.min(wrapped.size(), top + height);
        List<Line> page = new ArrayList<>(wrapped.subList(top, end));
        page.addAll(Collections.nCopies(height - page.size(), Line.EMPTY));
        page.add(Line.of(Style.FAINT.of("q back   space next page   b previous   g start   G end"))
                .withRight(Style.FAINT.of(end + " of " + wrapped.size()), columns)
                .wrapped(columns)
                .get(0));
        return page;
    }

    private int within(int row) {
        return Math.max(0, Math.min(row, wrapped.size() - height));
    }
}
