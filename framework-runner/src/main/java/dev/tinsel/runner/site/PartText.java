package dev.tinsel.runner.site;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jsoup.nodes.Element;

/** The text of one part of a puzzle, for a terminal or as Markdown. Either ends with an empty line. */
public final class PartText {
    /** Longer lines are hard to read, however wide the terminal is. */
    private static final int MOST_COLUMNS = 100;

    private final List<TextBlock> blocks;

    /** @param address that of the page, from which its links lead */
    PartText(Element article, String address) {
        article.setBaseUri(address);
        blocks = TextBlock.in(article);
    }

    /** Wraps all but the blocks of code, which are not indented either, so that they can be copied. */
    public List<Line> lines(int columns) {
        return spaced(
                block -> block.kind() == TextBlock.Kind.CODE
                        ? code(block)
                        : wrapped(block, Math.min(columns, MOST_COLUMNS)),
                Line.EMPTY);
    }

    public List<String> markdown() {
        return spaced(Markdown::linesOf, "");
    }

    /** Puts a gap after each block, but not between the items of a list. */
    private <T> List<T> spaced(Function<TextBlock, List<T>> linesOf, T gap) {
        List<T> lines = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            lines.addAll(linesOf.apply(blocks.get(i)));
            boolean listGoesOn = i + 1 < blocks.size()
                    && blocks.get(i).kind() == TextBlock.Kind.ITEM
                    && blocks.get(i + 1).kind() == TextBlock.Kind.ITEM;
            if (!listGoesOn) {
                lines.add(gap);
            }
        }
        return lines;
    }

    private static List<Line> wrapped(TextBlock block, int columns) {
        Line whole = Line.of(block.spans().stream()
                .map(span -> styleOf(block, span).of(span.text()))
                .toArray(Styled[]::new));
        List<Line> lines = new ArrayList<>();
        for (Line row : whole.wrapped(Math.max(1, columns - block.indent().length()))) {
            Styled indent = Style.PLAIN.of(lines.isEmpty() ? block.indent() : block.laterIndent());
            lines.add(Line.of(indent).plus(row.pieces().toArray(Styled[]::new)));
        }
        return lines;
    }

    private static List<Line> code(TextBlock block) {
        List<Line> lines = new ArrayList<>();
        Line line = Line.EMPTY;
        for (TextBlock.Span span : block.spans()) {
            String[] pieces = span.text().split("\r?\n", -1);
            for (int i = 0; i < pieces.length; i++) {
                if (i > 0) {
                    lines.add(line);
                    line = Line.EMPTY;
                }
                line = line.plus(styleOf(block, span).of(pieces[i]));
            }
        }
        if (line.width() > 0) {
            lines.add(line);
        }
        return lines;
    }

    private static Style styleOf(TextBlock block, TextBlock.Span span) {
        if (span.isCode()) {
            return span.isStressed() ? Style.STRONG_CODE : Style.CODE;
        }
        return span.isStressed() || block.kind() == TextBlock.Kind.HEADING ? Style.STRONG : Style.PLAIN;
    }
}
