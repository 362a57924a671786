package dev.tinsel.runner.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * Single keys from standard input. On a terminal that {@code stty} can set, each comes as it is pressed. Anywhere else,
 * as on Windows or from a pipe, a key is a line that holds nothing else.
 */
public final class Keys implements AutoCloseable {
    public static final int END = -1;

    private static final int LONGEST_LINE = 80;

    private final InputStream in;
    /** The terminal's settings as they were, or empty if they are untouched. */
    private final String saved;

    private boolean closed;

    private Keys(InputStream in, String saved) {
        this.in = in;
        this.saved = saved;
    }

    /** The terminal is set back at {@link #close}, or when the JVM ends before that. Ctrl-C keeps its meaning. */
    public static Keys open(Terminal terminal) {
        boolean settable = terminal.in().equals(System.in) && File.separatorChar == '/';
        Keys keys = new Keys(terminal.in(), settable ? stty("-g") : "");
        if (keys.areInstant()) {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(keys::close, "restore terminal"));
            } catch (IllegalStateException shuttingDown) {
                throw new CancellationException("The runner is shutting down");
            }
            keys.takeOver();
            keys.dropTypedAhead();
        }
        return keys;
    }

    /** Tells whether a key needs no Enter after it. */
    public boolean areInstant() {
        return !saved.isEmpty();
    }

    /** Waits for a key, or the {@link #END} of the input. */
    public int next() {
        try {
            return areInstant() ? in.read() : nextLine();
        } catch (IOException closedStream) {
            return END;
        }
    }

    private void dropTypedAhead() {
        try {
            while (in.available() > 0) {
                in.read();
            }
        } catch (IOException closedStream) {
            // The next key will be the end.
        }
    }

    @Override
    public synchronized void close() {
        if (areInstant() && !closed) {
            stty(saved);
        }
        closed = true;
    }

    /** Has each key come as it is pressed. A shell undoes that at Ctrl-Z, so it may be needed again. */
    public synchronized void takeOver() {
        if (!closed) {
            stty("-icanon", "-echo", "min", "1", "time", "0");
        }
    }

    /** Any other line, as of a file that was piped in by mistake, counts as Enter. */
    private int nextLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next = in.read();
        for (; next != END && next != '\n'; next = in.read()) {
            if (line.length() < LONGEST_LINE) {
                line.append((char) next);
            }
        }
        String word = line.toString().strip();
        if (word.length() == 1 || word.equalsIgnoreCase("yes")) {
            return word.charAt(0);
        }
        return next;
    }

    /** Returns what it prints, which is nothing if there is no such program or no terminal. */
    private static String stty(String... settings) {
        try {
            Process stty = new ProcessBuilder(Stream.concat(Stream.of("stty"), Stream.of(settings))
                            .toList())
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String printed = new String(stty.getInputStream().readAllBytes(), UTF_8).strip();
            // Unlike waitFor, this also works on a thread that Ctrl-C has interrupted.
            return stty.onExit().join().exitValue() == 0 ? printed : "";
        } catch (IOException noStty) {
            return "";
        }
    }
}
