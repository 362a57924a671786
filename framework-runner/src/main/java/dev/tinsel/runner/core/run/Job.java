package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Probe;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A task that another thread solves. What happens meanwhile is queued, so that the run can hear of it later, or as it happens. */
final class Job implements RunListener {
    final Task task;
    private final List<Probe> probes;
    private final boolean heapIsReduced;
    private final BlockingQueue<Consumer<RunListener>> happened = new LinkedBlockingQueue<>();
    private volatile @Nullable Attempt attempt;
    private boolean isReplayed;

    Job(Task task, List<Probe> probes, boolean heapIsReduced) {
        this.task = task;
        this.probes = probes;
        this.heapIsReduced = heapIsReduced;
    }

    void solve(TaskRunner runner) {
        try {
            attempt = runner.attempt(task, probes, this);
        } catch (RuntimeException | Error thrown) {
            happened.add(listener -> {
                throw thrown;
            });
        }
        happened.add(listener -> isReplayed = true);
    }

    void addPrint(Runnable print) {
        happened.add(listener -> print.run());
    }

    /** Tells of all that happens until the job ends, and throws what it threw. */
    void replay(RunListener listener) {
        try {
            while (!isReplayed) {
                happened.take().accept(listener);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a plugin");
        }
    }

    /** Returns its attempt, if that is over and counts. */
    Optional<Attempt> finished() {
        return Optional.ofNullable(attempt).filter(this::counts);
    }

    @Override
    public void began(Plugin plugin, String input, Event.Began call) {
        happened.add(listener -> listener.began(plugin, input, call));
    }

    @Override
    public void progressed(Event.Progress progress) {
        happened.add(listener -> listener.progressed(progress));
    }

    @Override
    public void partEnded(Attempt soFar) {
        if (counts(soFar)) {
            happened.add(listener -> listener.partEnded(soFar));
        }
    }

    @Override
    public void warned(String warning) {
        happened.add(listener -> listener.warned(warning));
    }

    /** What ends a worker with a smaller heap may not end the usual one. */
    private boolean counts(Attempt solved) {
        return !heapIsReduced
                || solved.results().stream()
                        .map(Result::failure)
                        .noneMatch(failure -> failure != null && failure.kind() == Failure.Kind.CRASHED);
    }
}
