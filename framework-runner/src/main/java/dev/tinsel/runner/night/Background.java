package dev.tinsel.runner.night;

import dev.tinsel.runner.support.base.Daemons;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The slow work of a night, each piece on a thread of its own. It reaches the loop only through events. */
final class Background implements AutoCloseable {
    private static final long END_SECONDS = 3;

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> Daemons.create("night", work));
    private final Consumer<NightEvent> events;

    Background(Consumer<NightEvent> events) {
        this.events = events;
    }

    /** Starts some work that is interrupted when the night ends. */
    void start(Runnable work) {
        threads.execute(() -> {
            try {
                work.run();
            } catch (CancellationException nightIsOver) {
                // Nobody waits for the rest.
            } catch (RuntimeException | Error unexpected) {
                events.accept(new NightEvent.Crashed(unexpected));
            }
        });
    }

    /** Interrupts the work, and gives it a moment to say what it has finished. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        threads.shutdownNow();
        try {
            threads.awaitTermination(END_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
