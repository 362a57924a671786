package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Probe;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A task that another thread solves. What happens meanwhile is queued, so that the run can hear of it later, or as it happens. */
final class Job {
    /** Something that has happened, or the job's end. */
    private interface Step {
        Step END = (listener, soFar) -> {};

        void tell(RunListener listener, Consumer<Attempt> soFar);
    }

    final Task task;
    private final List<Probe> probes;
    private final BlockingQueue<Step> steps = new LinkedBlockingQueue<>();
    private volatile @Nullable Attempt attempt;

    Job(Task task, List<Probe> probes) {
        this.task = task;
        this.probes = probes;
    }

    void solve(TaskRunner runner) {
        try {
            attempt = runner.attempt(
                    task, probes, new Queueing(), part -> steps.add((listener, soFar) -> soFar.accept(part)));
        } catch (RuntimeException | Error thrown) {
            steps.add((listener, soFar) -> {
                throw thrown;
            });
        }
        steps.add(Step.END);
    }

    void addPrint(Runnable print) {
        steps.add((listener, soFar) -> print.run());
    }

    /** Tells of all that happens until the job ends, and throws what it threw. */
    Attempt replay(RunListener listener, Consumer<Attempt> soFar) {
        try {
            for (Step step = steps.take(); step != Step.END; step = steps.take()) {
                step.tell(listener, soFar);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a plugin");
        }
        return Objects.requireNonNull(attempt);
    }

    Optional<Attempt> finished() {
        return Optional.ofNullable(attempt);
    }

    private final class Queueing implements RunListener {
        @Override
        public void began(Plugin plugin, String input, Event.Began call) {
            steps.add((listener, soFar) -> listener.began(plugin, input, call));
        }

        @Override
        public void progressed(Event.Progress progress) {
            steps.add((listener, soFar) -> listener.progressed(progress));
        }

        @Override
        public void warned(String warning) {
            steps.add((listener, soFar) -> listener.warned(warning));
        }
    }
}
