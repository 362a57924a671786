package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Screen;
import dev.tinsel.runner.support.terminal.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Pages through some sections of text, from the start of the last. */
final class Pager {
    private final List<IntFunction<List<Line>>> sections;
    private List<Line> wrapped = List.of();
    private int width;
    private int height = 1;
    private int top;

    /** @param sections each gives its lines for a width */
    Pager(List<IntFunction<List<Line>>> sections) {
        this.sections = sections;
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
        return key != 'q' && key != 'o' && key != 'p' && key != Screen.ESCAPE;
    }

    List<Line> draw(int columns, int rows) {
        if (columns != width) {
            wrapped = new ArrayList<>();
            for (IntFunction<List<Line>> section : sections) {
                top = width == 0 ? wrapped.size() : top;
                wrapped.addAll(Line.wrapped(section.apply(columns), columns));
            }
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
