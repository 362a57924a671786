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
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Traces a part, and again whenever its files change. After a save that does not compile, the last searches stay. */
public final class LiveTrace implements Watcher.Work, AutoCloseable {
    /** The page counts as closed after this long without a poll. Browsers let a hidden tab poll once a minute. */
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(3);

    /**
     * The latest state of the trace.
     *
     * @param version grows at every change
     * @param searchesVersion grows only when the searches change, so that the page fetches them only then
     */
    public record Status(int version, int searchesVersion, TracedRun run) {}

    private final Choice choice;
    private final ChoiceResolver resolver;
    private final Thread thread;
    private volatile Status status = new Status(0, 0, new TracedRun("", Searches.NONE, null));
    private volatile long lastPollNanos = System.nanoTime();

    /** Starts it. */
    LiveTrace(Choice choice, ChoiceResolver resolver, Watcher watcher) {
        this.choice = choice;
        this.resolver = resolver;
        thread = Daemons.start("trace", () -> watcher.repeatUntilInterrupted(resolver.givenPaths(), this));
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
    @Override
    public synchronized Catalog select(Round round) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The trace was closed");
        }
        return choice.puzzle().select(round);
    }

    @Override
    public void run(Round round, Catalog catalog) {
        try {
            Plugin plugin = choice.puzzle().pluginIn(catalog);
            Job job = resolver.resolve(round, plugin, choice);
            if (!job.input().name().equals(status.run().inputName())) {
                publish(new TracedRun(job.input().name(), Searches.NONE, null));
            }
            publish(TracedRun.of(round, plugin, job, this::publish));
        } catch (PluginException e) {
            publishLastSearches(e.failure());
        } catch (InputException e) {
            publishLastSearches(Failure.of(Failure.Kind.FAILED, e.text()));
        }
    }

    @Override
    public void failed(UserError error) {
        publishLastSearches(Failure.of(Failure.Kind.FAILED, error.text()));
    }

    @Override
    public boolean isWanted() {
        return System.nanoTime() - lastPollNanos <= IDLE_TIMEOUT.toNanos();
    }

    @Override
    public void again() {
        publishLastSearches(null);
    }

    @SuppressWarnings("ReferenceEquality") // Each trace from the host counts as a change, even an equal one.
    private void publish(TracedRun run) {
        Status last = status;
        boolean same = run.searches() == last.run().searches();
        status = new Status(last.version() + 1, last.searchesVersion() + (same ? 0 : 1), run);
    }

    /** A save may have ended the round that made them. */
    private void publishLastSearches(@Nullable Failure failure) {
        Result result = failure == null ? null : Result.failed(choice.part(), failure);
        Searches last = status.run().searches();
        Searches ended = last.ending() == Searches.Ending.NOT_YET ? last.after(Searches.Ending.CUT_OFF) : last;
        publish(new TracedRun(status.run().inputName(), ended, result));
    }
}
