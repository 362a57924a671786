package dev.tinsel.runner.host.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Daemons;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.Probe;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Solves {@link MadeUpDay} again and again while a spare worker waits for a save. The user's day then finds the kernel
 * and the JDK loaded and compiled. None of the user's code is touched.
 */
final class WarmUp {
    /**
     * These take about two seconds. After fewer, the JIT would optimise the JDK's code for linking lambdas during the
     * user's day, and the day's own loops would wait for their turn.
     */
    private static final int RUNS = 50;

    private final CompletableFuture<Boolean> hasRun = new CompletableFuture<>();
    private volatile boolean stopped;

    /** @param folder the worker's own */
    WarmUp(Path folder) {
        Daemons.start("warm-up", () -> repeat(folder));
    }

    /** Returns a request for the made-up day, in fresh classes that are rewritten as those of {@code start} are. */
    static Request.Solve request() {
        ClassSource source = new ClassSource(
                "the warm-up",
                null,
                new Day(2015, 1),
                List.of(Install.locationOf(MadeUpDay.class).toString()),
                Recipe.plain(MadeUpDay.class),
                List.of(Probe.OVERFLOW));
        return new Request.Solve(
                new PuzzleRef(source, MadeUpDay.class.getName()),
                MadeUpDay.input().getBytes(UTF_8),
                List.of(1, 2),
                Map.of());
    }

    /** Waits for the current run to end, so that it cannot disturb the user's day. Tells whether there was any run. */
    boolean stop() {
        stopped = true;
        return hasRun.join();
    }

    private void repeat(Path folder) {
        int runs = 0;
        try (Host host = new LocalHost(
                new IsolatedPlugins(folder.resolve("warm-up")), Ticker.Real.INSTANCE, Limits.NO_TIMEOUT, () -> {})) {
            Request.Solve request = request();
            for (; runs < RUNS && !stopped; runs++) {
                host.ask(request);
            }
        } finally {
            hasRun.complete(runs > 0);
        }
    }
}
