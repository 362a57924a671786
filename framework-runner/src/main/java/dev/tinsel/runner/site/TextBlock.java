package dev.tinsel.runner.site;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * A heading, a paragraph, an item of a list or a block of code in a puzzle's text.
 *
 * @param indent what stands before its first line, such as the dash of an item; the others get as many spaces
 */
record TextBlock(Kind kind, String indent, List<Span> spans) {
    enum Kind {
        HEADING,
        PARAGRAPH,
        ITEM,
        CODE
    }

    /**
     * A stretch of text with one look.
     *
     * @param link the address that it leads to, or empty
     */
    record Span(String text, boolean isStressed, boolean isCode, String link) {}

    /** Returns the blocks of an article. Whatever its tags are, all its text is in them. */
    static List<TextBlock> in(Element article) {
        List<TextBlock> blocks = new ArrayList<>();
        Set<Element> itemsBegun = new HashSet<>();
        Element current = article;
        for (Node node : article.nodeStream().toList()) {
            String text = node instanceof TextNode words ? words.getWholeText() : node.nameIs("br") ? "\n" : "";
            Element parent = node.parentElement();
            if (text.isEmpty() || parent == null) {
                continue;
            }
            Element owner = Objects.requireNonNull(parent.closest("pre, p, li, h1, h2, h3, div, tr, article"));
            if (blocks.isEmpty() || !owner.equals(current)) {
                if (text.isBlank() && !owner.is("pre")) {
                    continue;
                }
                blocks.add(begin(owner, itemsBegun));
                current = owner;
            }
            blocks.get(blocks.size() - 1).add(text, parent);
        }
        return blocks;
    }

    String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    String laterIndent() {
        return " ".repeat(indent.length());
    }

    private static TextBlock begin(Element owner, Set<Element> itemsBegun) {
        Element item = owner.closest("li");
        boolean beginsItem = item != null && itemsBegun.add(item);
        int depth = item == null
                ? 0
                : (int) item.parents().stream().filter(outer -> outer.is("li")).count();
        String indent = "  ".repeat(depth) + (item == null ? "" : beginsItem ? "- " : "  ");
        Kind kind = owner.is("pre")
                ? Kind.CODE
                : owner.is("h1, h2, h3") ? Kind.HEADING : beginsItem ? Kind.ITEM : Kind.PARAGRAPH;
        return new TextBlock(kind, indent, new ArrayList<>());
    }

    private void add(String text, Element parent) {
        boolean isCode = parent.closest("code") != null;
        String spaced = kind == Kind.CODE ? text : text.replaceAll(isCode ? "\\R" : "\\s+", " ");
        Element anchor = parent.closest("a");
        String link = anchor == null ? "" : anchor.absUrl("href");
        spans.add(new Span(
                spans.isEmpty() && kind != Kind.CODE ? spaced.stripLeading() : spaced,
                parent.closest("em") != null,
                isCode,
                link.matches("https?://[!-~&&[^<>]]+") ? link : ""));
    }
}
