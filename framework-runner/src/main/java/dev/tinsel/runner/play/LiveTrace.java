package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.watch.Watcher;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;

/** Traces a part, and again whenever its files change. After a save that does not compile, the last searches stay. */
public final class LiveTrace implements AutoCloseable {
    /** The page counts as closed after this long without a poll. Browsers let a hidden tab poll once a minute. */
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(3);

    /**
     * The latest state of the trace.
     *
     * @param version grows at every change
     * @param searchesVersion grows only when the searches change, so that the page fetches them only then
     */
    public record Status(int version, int searchesVersion, TracedRun run) {}

    private final PuzzleId puzzle;
    private final int part;
    private final BiFunction<Round, Plugin, TracedRun.Job> makeJob;
    private final Thread thread;
    private volatile Status status = new Status(0, 0, new TracedRun(Searches.NONE, null));
    private volatile long lastPollNanos = System.nanoTime();

    private LiveTrace(
            PartAndInput chosen,
            Watcher watcher,
            List<String> inputPaths,
            BiFunction<Round, Plugin, TracedRun.Job> makeJob) {
        puzzle = chosen.puzzle();
        part = chosen.part();
        this.makeJob = makeJob;
        thread = Daemons.create("trace", () -> watcher.repeatUntilInterrupted(inputPaths, new Tracing()));
    }

    /** @param makeJob called in each round, with the plugin as that round loaded it */
    static LiveTrace start(
            PartAndInput chosen,
            Watcher watcher,
            List<String> inputPaths,
            BiFunction<Round, Plugin, TracedRun.Job> makeJob) {
        LiveTrace trace = new LiveTrace(chosen, watcher, inputPaths, makeJob);
        trace.thread.start();
        return trace;
    }

    public Status status() {
        lastPollNanos = System.nanoTime();
        return status;
    }

    /** Tells whether it still watches. It stops by itself at the first save after the page was closed. */
    public boolean isAlive() {
        return thread.isAlive();
    }

    @Override
    public synchronized void close() {
        thread.interrupt();
    }

    /** Synchronized with {@link #close}, whose interrupt would close the jars of the compiler that all rounds share. */
    private synchronized Catalog load(Round round) {
        if (thread.isInterrupted()) {
            throw new CancellationException("The trace was closed");
        }
        return puzzle.select(round);
    }

    @SuppressWarnings("ReferenceEquality") // Each trace from the host counts as a change, even an equal one.
    private void publish(TracedRun run) {
        Status last = status;
        boolean same = run.searches() == last.run().searches();
        status = new Status(last.version() + 1, last.searchesVersion() + (same ? 0 : 1), run);
    }

    private void fail(Failure failure) {
        publish(new TracedRun(lastSearches(), Result.failed(part, failure)));
    }

    /** Returns the searches of the last round, which a save may have ended. */
    private Searches lastSearches() {
        Searches last = status.run().searches();
        return last.ending() == Searches.Ending.NOT_YET ? last.after(Searches.Ending.CUT_OFF) : last;
    }

    private final class Tracing implements Watcher.Work {
        @Override
        public Catalog select(Round round) {
            return load(round);
        }

        @Override
        public void run(Round round, Catalog catalog) {
            try {
                publish(TracedRun.of(
                        round,
                        makeJob.apply(round, puzzle.pluginIn(catalog)),
                        searches -> publish(new TracedRun(searches, null))));
            } catch (PluginException e) {
                fail(e.failure());
            } catch (InputException e) {
                fail(Failure.of(Failure.Kind.FAILED, e.text()));
            }
        }

        @Override
        public void failed(UserError error) {
            fail(Failure.of(Failure.Kind.FAILED, error.text()));
        }

        @Override
        public boolean isWanted() {
            return System.nanoTime() - lastPollNanos <= IDLE_TIMEOUT.toNanos();
        }

        @Override
        public void again() {
            publish(new TracedRun(lastSearches(), null));
        }
    }
}
