package dev.tinsel.runner.play;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.watch.Watcher;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;

/** Traces a part, and again whenever its files change. While a save does not compile, the last searches stay. */
public final class LiveTrace implements AutoCloseable {
    /** A browser lets a tab that is out of sight ask once a minute. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /**
     * What is known.
     *
     * @param version differs whenever anything does
     * @param edition differs whenever the searches do
     */
    public record Status(int version, int edition, Sighting sighting) {}

    private final Plugin subject;
    private final BiFunction<Round, Plugin, Request.Solve> request;
    private final Thread thread;
    private volatile Status status = new Status(0, 0, new Sighting(Searches.NONE, null, null));
    private volatile long askedNanos = System.nanoTime();

    private LiveTrace(
            Plugin subject,
            Watcher watcher,
            List<String> inputPaths,
            BiFunction<Round, Plugin, Request.Solve> request) {
        this.subject = subject;
        this.request = request;
        thread = new Thread(() -> watch(watcher, inputPaths), "trace");
        thread.setDaemon(true);
    }

    /** Takes what makes the request of each round, given the plugin as it is then. */
    static LiveTrace start(
            Plugin subject,
            Watcher watcher,
            List<String> inputPaths,
            BiFunction<Round, Plugin, Request.Solve> request) {
        LiveTrace trace = new LiveTrace(subject, watcher, inputPaths, request);
        trace.thread.start();
        return trace;
    }

    public Status status() {
        askedNanos = System.nanoTime();
        return status;
    }

    /** Tells whether it still watches. It stops by itself at a save for which nobody seems to be waiting. */
    public boolean isAlive() {
        return thread.isAlive();
    }

    @Override
    public synchronized void close() {
        thread.interrupt();
    }

    private void watch(Watcher watcher, List<String> inputPaths) {
        try {
            watcher.repeat(inputPaths, new Tracing());
        } catch (CancellationException closed) {
            // Nobody looks any more.
        }
    }

    /** An interrupt would close the jars of the compiler, which all rounds share; so closing waits for this. */
    private synchronized Catalog load(Round round) {
        if (thread.isInterrupted()) {
            throw new CancellationException("The trace was closed");
        }
        return round.select(new Selection(List.of(subject.day().toString()), subject.source()));
    }

    @SuppressWarnings("ReferenceEquality") // Searches that arrived apart are news, however alike.
    private void publish(Sighting sighting) {
        Status last = status;
        boolean same = sighting.searches() == last.sighting().searches();
        status = new Status(last.version() + 1, last.edition() + (same ? 0 : 1), sighting);
    }

    private void fail(Failure failure) {
        publish(new Sighting(status.sighting().searches(), null, failure));
    }

    private final class Tracing implements Watcher.Work {
        @Override
        public void run(Round round) {
            Catalog catalog = load(round);
            if (catalog.plugins().isEmpty()) {
                fail(whyNot(catalog));
                return;
            }
            Plugin plugin = catalog.plugins().get(0);
            try {
                publish(Sighting.of(
                        round.host(),
                        request.apply(round, plugin),
                        searches -> publish(new Sighting(searches, null, null))));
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
        public void idle() {}

        @Override
        public void again() {
            if (System.nanoTime() - askedNanos > PATIENCE.toNanos()) {
                throw new CancellationException("The page is gone");
            }
            publish(new Sighting(status.sighting().searches(), null, null));
        }

        private Failure whyNot(Catalog catalog) {
            return catalog.problems().stream()
                    .max(Comparator.comparingInt(Problem::exitStatus))
                    .map(problem -> new Failure(
                            Failure.Kind.FAILED, problem.source() + ": " + problem.message(), problem.trace(), null))
                    .orElseGet(() -> Failure.of(Failure.Kind.FAILED, subject.source() + " is gone."));
        }
    }
}
