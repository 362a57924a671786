package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.local.LocalHostComponent;
import dev.tinsel.runner.core.local.SharedJvm;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.Ticker;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/**
 * Serves one request again and again while a spare worker waits. The user's day then finds the kernel
 * and the JDK loaded and compiled. None of the user's code is touched.
 */
final class WarmUp {
    /**
     * These take two or three seconds. After fewer, the JIT would optimise the JDK's code for linking lambdas during the
     * user's day, and the day's own loops would wait for their turn.
     */
    private static final int RUNS = 50;

    private final CompletableFuture<Boolean> hasRun = new CompletableFuture<>();
    private volatile boolean stopped;

    /** @param folder the worker's own */
    WarmUp(Request<?> exercise, Path folder) {
        Daemons.start("warm-up", () -> repeat(exercise, folder));
    }

    /** Waits for the current run to end, so that it cannot disturb the user's day. Tells whether there was any run. */
    boolean stop() {
        stopped = true;
        return hasRun.join();
    }

    private void repeat(Request<?> exercise, Path folder) {
        int runs = 0;
        try (Host host = LocalHostComponent.open(
                Ticker.Real.INSTANCE, HostOptions.UNLIMITED, SharedJvm.ofCaller(), folder.resolve("warm-up"))) {

            for (; runs < RUNS && !stopped; runs++) {
                host.ask(exercise);
            }
        } finally {
            hasRun.complete(runs > 0);
        }
    }
}
