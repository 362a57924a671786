package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.base.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javax.inject.Inject;
import javax.inject.Provider;
import org.slf4j.Logger;

/**
 * Solves tasks ahead of a run, in several workers. The run still takes them one by one, on its own thread, and hears then what
 * happened in each. So its rows, prints and verdicts are those of a run with one worker.
 */
final class Jobs {
    private final HostFactory factory;
    private final Provider<HostOptions> options;
    private final Logger log;

    /** Those that the run has not come to. */
    private final List<Job> ahead = new ArrayList<>();

    private final Queue<List<Job>> waiting = new ConcurrentLinkedQueue<>();
    private final List<Host> hosts = new ArrayList<>();

    @Inject
    Jobs(HostFactory factory, Provider<HostOptions> options, Logger log) {
        this.factory = factory;
        this.options = options;
        this.log = log;
    }

    /**
     * Starts solving, unless only one worker would be used. Returns the number of workers.
     *
     * @param byPlugin each plugin's tasks, which go to one worker
     */
    int start(int wanted, List<List<Task>> byPlugin, Function<Task, List<Probe>> probes) {
        HostOptions usual = options.get();
        JobHeaps heaps = JobHeaps.of(Math.min(wanted, byPlugin.size()), usual.memory(), JobHeaps.machineBytes());
        if (heaps.workers() < 2) {
            return 1;
        }
        for (List<Task> tasks : byPlugin) {
            List<Job> jobs = tasks.stream()
                    .map(task -> new Job(task, probes.apply(task), heaps.isReduced()))
                    .toList();
            ahead.addAll(jobs);
            waiting.add(jobs);
        }
        for (int i = 0; i < heaps.workers(); i++) {
            AtomicReference<Job> current = new AtomicReference<>();
            Host host = factory.openBesideOthers(
                    new HostOptions(usual.timeoutMillis(), heaps.memory(), usual.verbose(), false),
                    print -> Objects.requireNonNull(current.get()).addPrint(print));
            hosts.add(host);
            Daemons.start("job", () -> work(host, current));
        }
        return heaps.workers();
    }

    /** Waits for a task, and tells a listener of it. Returns nothing if the run must solve it by itself. */
    @SuppressWarnings("ReferenceEquality") // The run hands back the very task that it gave.
    Optional<Attempt> await(Task task, RunListener listener) {
        for (int i = 0; i < ahead.size(); i++) {
            if (ahead.get(i).task == task) {
                Job job = ahead.remove(i);
                job.replay(listener);
                return job.finished();
            }
        }
        return Optional.empty();
    }

    /** Ends the workers, and returns the attempts that they had finished but the run had not come to. */
    List<Attempt> stop() {
        hosts.forEach(Host::cancel);
        hosts.forEach(Host::close);
        List<Attempt> finished =
                ahead.stream().flatMap(job -> job.finished().stream()).toList();
        ahead.clear();
        return finished;
    }

    private void work(Host host, AtomicReference<Job> current) {
        TaskRunner runner = new TaskRunner(host, log);
        for (List<Job> jobs = waiting.poll(); jobs != null; jobs = waiting.poll()) {
            for (Job job : jobs) {
                current.set(job);
                job.solve(runner);
            }
        }
        host.close();
    }
}
