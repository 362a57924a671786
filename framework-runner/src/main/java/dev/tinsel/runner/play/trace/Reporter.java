package dev.tinsel.runner.play.trace;

import dev.tinsel.runner.core.host.Worker;

/** Tells the runner the searches so far. It does so now and then, since a part that fills the heap takes its JVM with it. */
final class Reporter {
    /** Garbage makes the heap grow too, so only this many traces are told for that reason. */
    private static final int MOST_FOR_THE_HEAP = 6;

    final Recorder recorder = new Recorder(this::tellIfHeapFills);
    private final Worker worker;
    private final Runtime jvm = Runtime.getRuntime();
    private long dueNanos = 1_000_000_000;
    private long dueBytes = Long.MAX_VALUE;
    private int toldForTheHeap;

    Reporter(Worker worker) {
        this.worker = worker;
    }

    /** Hears how long the part has run. Each trace comes after twice the time, so that together they cost little. */
    void progressed(long nanos) {
        if (nanos >= dueNanos || heapHasGrown()) {
            tell();
            dueNanos = Math.max(dueNanos, 2 * nanos);
        }
    }

    /** A state's text is the plugin's code, so it takes a call. */
    void tell() {
        worker.tell(new TraceSearches.Traced(worker.call(recorder::trace)));
    }

    /** The search waits meanwhile, since a small heap may be full before anything else would notice. */
    private void tellIfHeapFills() {
        if (heapHasGrown()) {
            worker.tell(new TraceSearches.Traced(recorder.trace()));
        }
    }

    /** Tells whether a fifth of the heap has filled up since it last did. */
    private synchronized boolean heapHasGrown() {
        long used = jvm.totalMemory() - jvm.freeMemory();
        boolean hasGrown = used > dueBytes && toldForTheHeap++ < MOST_FOR_THE_HEAP;
        dueBytes = Math.min(hasGrown ? Long.MAX_VALUE : dueBytes, used + jvm.maxMemory() / 5);
        return hasGrown;
    }
}
