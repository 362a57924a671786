package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;

/** This process's own streams, as a {@link Terminal}. */
public final class StandardStreams {
    private static final int WRITE_ERROR = 2;
    /** What a shell reports for a program that SIGPIPE ended. */
    private static final int READER_GONE = 141;

    private final EncodingStream out;
    private final Terminal terminal;

    public StandardStreams() {
        ConsoleTraits console = ConsoleTraits.ofThisJvm();
        out = new EncodingStream(new FileOutputStream(FileDescriptor.out), console.charset("out"));
        EncodingStream err = new EncodingStream(new FileOutputStream(FileDescriptor.err), console.charset("err"));
        terminal = new Terminal(
                System.in,
                new PrintStream(out, false, UTF_8),
                new PrintStream(err, false, UTF_8),
                console.hasColour("out"),
                console.isLive("err"),
                console.columns());
    }

    public Terminal terminal() {
        return terminal;
    }

    /**
     * Returns a command's exit status, unless its results were lost. That is told only now, so that a command still
     * records what it has learnt. A reader that left, as {@code head} does, wants no message.
     */
    public int finish(int status) {
        Optional<IOException> failure = out.failure();
        if (failure.isEmpty()) {
            return status;
        }
        if (String.valueOf(failure.get().getMessage()).contains("pipe")) {
            return READER_GONE;
        }
        terminal.note("error: "
                + UserError.cannot("write to", "standard output", failure.get()).text());
        return WRITE_ERROR;
    }
}
