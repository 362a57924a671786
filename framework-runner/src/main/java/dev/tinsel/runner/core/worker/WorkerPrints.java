package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.terminal.PluginOutput;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Passes on what one worker prints. Prints travel apart from replies, and may arrive later. So before each reply the
 * worker prints {@link PluginOutput#END_OF_REQUEST}, for which the runner can wait. The output is flushed there.
 */
final class WorkerPrints {
    /** The bytes of that mark, each as one character. */
    private static final String END = new String(PluginOutput.END_OF_REQUEST.getBytes(UTF_8), ISO_8859_1);

    private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";
    private static final long PATIENCE_MILLIS = 2000;

    private final Semaphore ends = new Semaphore(0);
    private final Thread pump;
    private OutputStream output;
    private volatile boolean outOfMemory;

    WorkerPrints(InputStream prints, OutputStream output) {
        this.output = output;
        pump = Daemons.start("worker output", () -> pump(prints));
    }

    /** Forgets any marks so far, which a day that prints every character has printed too. */
    void startRequest() {
        ends.drainPermits();
    }

    /** Waits until all that a request has printed is passed on, and tells whether that has happened in time. */
    boolean awaitEndOfRequest() throws InterruptedException {
        return ends.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Waits until all that a dead worker has printed is passed on. */
    void awaitLast() {
        try {
            pump.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Passes on nothing more. */
    synchronized void dropRest() {
        output = OutputStream.nullOutputStream();
    }

    /** Tells whether the last thing printed was the JVM's notice of a full heap. */
    boolean endInOutOfMemory() {
        return outOfMemory;
    }

    private void pump(InputStream prints) {
        // This thread has nothing else to do while the worker boots.
        Scratch.sweep(Scratch.systemFolder());
        try (prints) {
            byte[] buffer = new byte[1 << 16];
            String tail = "";
            for (int count = prints.read(buffer); count >= 0; count = prints.read(buffer)) {
                String piece = new String(buffer, 0, count, ISO_8859_1);
                int notice = piece.indexOf(OUT_OF_MEMORY);
                outOfMemory = notice >= 0 || (outOfMemory && count < OUT_OF_MEMORY.length());
                pass(buffer, notice >= 0 ? notice : outOfMemory ? 0 : count);

                // The mark may lie across two pieces.
                String joined = tail + piece;
                if (joined.contains(END)) {
                    endRequest();
                }
                tail = joined.substring(Math.max(0, joined.length() - END.length() + 1));
            }
        } catch (IOException workerIsGone) {
            // There is nothing more to pass on.
        }
    }

    private synchronized void endRequest() throws IOException {
        output.flush();
        ends.release();
    }

    private synchronized void pass(byte[] bytes, int count) throws IOException {
        output.write(bytes, 0, count);
    }
}
