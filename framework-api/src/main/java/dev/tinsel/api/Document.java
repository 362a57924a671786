package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A file as UTF-8 with an index of its lines, numbered from 0. Clean ASCII is checked and indexed in one pass. */
final class Document {
    private final byte[] bytes;
    private final int length;
    private final List<String> warnings = new ArrayList<>();
    private int[] starts = new int[128];
    private int lineCount;
    private boolean printable = true;
    private boolean ascii = true;

    private Document(byte[] content) {
        length = content.length;
        bytes = Arrays.copyOf(content, length + Long.BYTES);
    }

    static Document of(byte[] saved) {
        Document document = new Document(saved);
        document.index();
        if (!document.ascii) {
            document = new Document(Decoder.toPlainUtf8(saved));
            document.index();
        }
        return document;
    }

    private void index() {
        long[] words = Bytes.words(bytes);
        int at = Bytes.nextUnprintable(words, 0);
        while (at < length) {
            int next = at + 1;
            if (bytes[at] == '\n') {
                endLine(next);
            } else if (bytes[at] == '\r') {
                next = endLinesAtReturn(at);
            } else {
                printable = false;
                ascii &= bytes[at] > 0;
            }
            at = Bytes.nextUnprintable(words, next);
        }
        endLine(length);
        while (lineCount > 0 && start(lineCount - 1) == end(lineCount - 1)) {
            lineCount--;
        }
    }

    /**
     * Handles a run of carriage returns, and returns the index after it. Before a line feed they belong to it, even the
     * two that a double conversion leaves. Otherwise each ends a line.
     */
    private int endLinesAtReturn(int first) {
        int after = first;
        while (bytes[after] == '\r') {
            after++;
        }
        if (bytes[after] != '\n') {
            for (int at = first; at < after; at++) {
                endLine(at + 1);
            }
        }
        return after;
    }

    private void endLine(int nextStart) {
        if (++lineCount == starts.length) {
            starts = Arrays.copyOf(starts, 2 * lineCount);
        }
        starts[lineCount] = nextStart;
    }

    int lineCount() {
        return lineCount;
    }

    /** Tells whether every line is printable ASCII throughout. */
    boolean isPrintable() {
        return printable;
    }

    /** Returns the bytes themselves, not a copy. */
    byte[] bytes() {
        return bytes;
    }

    int start(int line) {
        return starts[line];
    }

    int end(int line) {
        int end = starts[line + 1];
        while (end > starts[line] && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
            end--;
        }
        return end;
    }

    /** Returns the length in bytes without trailing spaces and tabs. */
    int trimmedLength(int line) {
        int end = end(line);
        while (end > starts[line] && (bytes[end - 1] == ' ' || bytes[end - 1] == '\t')) {
            end--;
        }
        return end - starts[line];
    }

    boolean isBlank(int line) {
        return trimmedLength(line) == 0;
    }

    /** Returns the first line from some line on that is not blank, or the count of lines. */
    int nextText(int from) {
        int line = from;
        while (line < lineCount && isBlank(line)) {
            line++;
        }
        return line;
    }

    String text(int line) {
        return new String(bytes, start(line), end(line) - start(line), UTF_8);
    }

    BadInputException error(int line, int column, String message) {
        return new BadInputException(message, line + 1, column + 1, text(line));
    }

    synchronized void warn(String message) {
        warnings.add(message);
    }

    synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }
}
