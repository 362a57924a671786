package dev.tinsel.runner.play.trace;

import dev.tinsel.api.internal.Observation;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.core.request.Solve;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Solves while it records the searches. The trace is told however that ends, and also now and then before, since a search
 * that fills the heap takes its JVM with it.
 */
public record TraceSearches(Solve solve) implements Request<Reply.Done> {
    /** Each later trace comes after twice the time, so that all of them together cost little. */
    private static final long FIRST_TRACE_NANOS = 1_000_000_000;

    /** All the searches so far. */
    public record Traced(Trace trace) implements Event {}

    @Override
    public PuzzleRef ref() {
        return solve.ref();
    }

    @Override
    public String activity() {
        return "Putting the states into words";
    }

    @Override
    public Reply.Done serve(Worker worker) {
        Recorder recorder = new Recorder();
        AtomicLong dueNanos = new AtomicLong(FIRST_TRACE_NANOS);
        worker.onProgress(nanos -> {
            if (nanos >= dueNanos.get()) {
                tellTrace(worker, recorder);
                dueNanos.set(2 * nanos);
            }
        });
        Observation observation = Observation.start(recorder);
        try (observation) {
            return solve.serve(worker);
        } finally {
            tellTrace(worker, recorder);
        }
    }

    /** A state's text is the plugin's code, so it takes a call. */
    private static void tellTrace(Worker worker, Recorder recorder) {
        worker.tell(new Traced(worker.call(recorder::trace)));
    }
}
