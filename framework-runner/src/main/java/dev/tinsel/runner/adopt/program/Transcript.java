package dev.tinsel.runner.adopt.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what a day prints on standard output, or the end of that if it is very much. */
final class Transcript extends OutputStream {
    private static final int MOST_BYTES = 8 << 20;

    private final boolean echoes;

    /** There is one for good, since a class may keep it in a static field. */
    private final PrintStream stream = new PrintStream(this, false, UTF_8) {
        @Override
        public void close() {
            flush();
        }
    };

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private volatile PrintStream usual = System.out;
    private volatile int linesEnded;
    private int linesDropped;
    private boolean complete = true;
    private byte last;

    /** @param echoes whether the user sees the output too */
    Transcript(boolean echoes) {
        this.echoes = echoes;
    }

    /** Runs some code with this as its standard output. */
    <T extends @Nullable Object> T around(Supplier<T> code) {
        PrintStream before = System.out;
        if (!before.equals(stream)) {
            usual = before;
        }
        System.setOut(stream);
        try {
            return code.get();
        } finally {
            System.setOut(usual);
        }
    }

    synchronized void clear() {
        kept.reset();
        linesEnded = 0;
        linesDropped = 0;
        complete = true;
        last = 0;
    }

    /** Returns the number of the line that is being printed, counted from 0. */
    int currentLine() {
        return linesEnded;
    }

    /** Returns what was printed, followed by some more lines. */
    synchronized Printout printout(List<String> more) {
        List<String> lines = new ArrayList<>(kept.toString(UTF_8).lines().toList());
        lines.addAll(more);
        return new Printout(lines, linesDropped, complete);
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (echoes) {
            usual.write(bytes, offset, length);
        }
        if (kept.size() > MOST_BYTES) {
            dropFirstHalf();
        }
        kept.write(bytes, offset, length);
        int ended = linesEnded;
        for (int i = offset; i < offset + length; i++) {
            ended += bytes[i] == '\r' || (bytes[i] == '\n' && last != '\r') ? 1 : 0;
            last = bytes[i];
        }
        linesEnded = ended;
    }

    private void dropFirstHalf() {
        byte[] all = kept.toByteArray();
        kept.reset();
        kept.write(all, all.length / 2, all.length - all.length / 2);
        // The "x" stands for the line that is being printed, so that it counts even while it is empty.
        linesDropped =
                linesEnded + 1 - (int) (kept.toString(UTF_8) + "x").lines().count();
        complete = false;
    }
}
