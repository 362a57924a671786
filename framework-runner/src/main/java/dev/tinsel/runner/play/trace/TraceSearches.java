package dev.tinsel.runner.play.trace;

import dev.tinsel.api.internal.Observation;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.core.request.Solve;

/** Solves while it records the searches. The trace is told however that ends, and also now and then before. */
public record TraceSearches(Solve solve) implements Request<Reply.Done> {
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
        Reporter reporter = new Reporter(worker);
        worker.onProgress(reporter::progressed);
        Observation observation = Observation.start(reporter.recorder);
        try (observation) {
            return solve.serve(worker);
        } finally {
            reporter.tell();
        }
    }
}
