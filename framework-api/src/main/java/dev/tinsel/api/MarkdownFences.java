package dev.tinsel.api;

/**
 * Finds the lines of backticks around an input that was pasted from Markdown. Tildes do not count, as a map may have
 * them.
 */
final class MarkdownFences {
    private static final String FENCE = "```";

    private MarkdownFences() {}

    static boolean opens(Document document, int line) {
        String text = document.text(line).strip();
        return text.startsWith(FENCE) && text.matches("`+ ?[\\w-]*");
    }

    /** Returns the line that closes a fence, which must be the last one with text. */
    static int closing(Document document, int opening) {
        int line = opening + 1;
        while (line < document.lineCount() && !opens(document, line)) {
            line++;
        }
        if (line == document.lineCount()) {
            throw document.error(
                    opening,
                    0,
                    "This Markdown fence is never closed, so the input may be cut off. Keep only the input.");
        }
        if (document.nextText(line + 1) < document.lineCount()) {
            throw document.error(line, 0, "More text follows this Markdown fence. Keep only the input.");
        }
        return line;
    }
}
