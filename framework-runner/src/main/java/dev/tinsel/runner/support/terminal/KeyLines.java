package dev.tinsel.runner.support.terminal;

import dev.tinsel.runner.support.base.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;

/** Keys where there is no {@link Screen}, as from a pipe: each is a line that holds nothing else. */
public final class KeyLines {
    public static final int END = -1;

    private static final int LONGEST_LINE = 80;

    private KeyLines() {}

    /** Hands on each key, and last the {@link #END}. A thread that waits for one cannot be interrupted, so it ends with the JVM. */
    public static void read(InputStream in, IntConsumer keys) {
        Daemons.start("keys", () -> {
            int key;
            do {
                key = next(in);
                keys.accept(key);
            } while (key != END);
        });
    }

    /** Any other line, as of a file that was piped in by mistake, counts as Enter. */
    private static int next(InputStream in) {
        StringBuilder line = new StringBuilder();
        try {
            int next = in.read();
            for (; next != END && next != '\n'; next = in.read()) {
                if (line.length() < LONGEST_LINE) {
                    line.append((char) next);
                }
            }
            String word = line.toString().strip();
            return word.length() == 1 || word.equalsIgnoreCase("yes") ? word.charAt(0) : next;
        } catch (IOException closedStream) {
            return END;
        }
    }
}
