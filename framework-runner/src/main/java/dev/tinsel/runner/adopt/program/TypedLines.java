package dev.tinsel.runner.adopt.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.util.List;

/**
 * Standard input on which some lines are typed, again and again. A read gets one line at most, as from a terminal, so
 * that a reader which the day makes for one prompt does not swallow the replies to the next.
 */
final class TypedLines extends InputStream {
    private final byte[] lines;
    private int at;

    TypedLines(List<String> typed) {
        lines = (String.join("\n", typed) + "\n").getBytes(UTF_8);
    }

    @Override
    public synchronized int read() {
        int next = Byte.toUnsignedInt(lines[at]);
        at = (at + 1) % lines.length;
        return next;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        int count = 0;
        while (count < length && (count == 0 || into[offset + count - 1] != '\n')) {
            into[offset + count++] = (byte) read();
        }
        return count;
    }
}
