package dev.tinsel.runner.cli;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets some work finish its output after Ctrl-C: its thread is interrupted, and the JVM waits a moment for it. */
final class CtrlC {
    private static final long PATIENCE_SECONDS = 5;

    private CtrlC() {}

    static <T> T interrupts(Supplier<T> work) {
        Thread worker = Thread.currentThread();
        CountDownLatch done = new CountDownLatch(1);
        Thread hook = new Thread(() -> interrupt(worker, done), "ctrl-c");
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            throw new CancellationException("The runner is shutting down");
        }
        try {
            return work.get();
        } finally {
            done.countDown();
        }
    }

    private static void interrupt(Thread worker, CountDownLatch done) {
        try {
            if (done.getCount() > 0) {
                worker.interrupt();
                done.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
