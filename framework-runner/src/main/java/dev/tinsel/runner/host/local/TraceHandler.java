package dev.tinsel.runner.host.local;

import dev.tinsel.api.internal.Observation;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.trace.Recorder;

/**
 * Solves while it records the searches. The trace is told however that ends, and also now and then before, since a
 * search that fills the heap takes its JVM with it.
 */
final class TraceHandler {
    /** Each later trace comes after twice the time, so that all of them together cost little. */
    private static final long FIRST_TRACE_NANOS = 1_000_000_000;

    private final Recorder recorder = new Recorder();
    private final PluginCalls calls;
    private long dueNanos = FIRST_TRACE_NANOS;

    TraceHandler(PluginCalls calls) {
        this.calls = calls;
    }

    Reply.Done run(SolveHandler solving) {
        calls.onProgress(nanos -> {
            if (nanos >= dueNanos) {
                tellTrace();
                dueNanos = 2 * nanos;
            }
        });
        Observation observation = Observation.start(recorder);
        try (observation) {
            return solving.run();
        } finally {
            tellTrace();
        }
    }

    /** A state's text is the plugin's code, so it takes a call. */
    private void tellTrace() {
        calls.tell(new Event.Traced(calls.call(recorder::trace)));
    }
}
