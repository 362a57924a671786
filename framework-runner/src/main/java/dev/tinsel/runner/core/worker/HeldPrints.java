package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.support.terminal.PluginOutput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Holds back what one worker prints: each piece becomes an action, which shows it when its turn has come. */
final class HeldPrints extends OutputStream {
    /** Follows all that a request has printed. No text in UTF-8 holds this byte. */
    private static final String END = "\u00FF";

    private static final long PATIENCE_SECONDS = 2;

    private final PluginOutput output;
    private final Consumer<Runnable> actions;
    private final long mostBytes;
    private final Semaphore ends = new Semaphore(0);
    private final AtomicLong bytesOfRequest = new AtomicLong();

    /** Has the worker print the {@link #END}. Its prints travel apart from its replies, and may arrive later. */
    record PrintEnd(PuzzleRef ref) implements Request<Reply.Done> {
        @Override
        public String activity() {
            return "Printing";
        }

        @Override
        public Reply.Done serve(Worker worker) {
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, ISO_8859_1).print(END);
            return new Reply.Done();
        }
    }

    HeldPrints(PluginOutput output, Consumer<Runnable> actions, boolean verbose) {
        this.output = output;
        this.actions = actions;
        this.mostBytes = verbose ? 32 << 20 : 1 << 20;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        String piece = new String(bytes, offset, length, ISO_8859_1);
        long before = bytesOfRequest.getAndAdd(length);
        if (before < mostBytes) {
            String cut = before + length < mostBytes
                    ? ""
                    : "\n[The rest of this output is cut; one job shows more of it.]\n";
            byte[] shown = (piece.replace(END, "") + cut).getBytes(ISO_8859_1);
            actions.accept(() -> output.write(shown, 0, shown.length));
        }
        if (piece.contains(END)) {
            ends.release();
        }
    }

    /** Returns once all that a plugin has printed so far is among the actions. */
    void catchUp(Host host, PuzzleRef ref) throws InterruptedException {
        ends.drainPermits();
        host.ask(new PrintEnd(ref));
        if (!ends.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            // The plugin has closed the way for its prints.
            host.refresh();
        }
        bytesOfRequest.set(0);
    }
}
