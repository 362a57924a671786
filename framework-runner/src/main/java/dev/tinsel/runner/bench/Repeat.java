package dev.tinsel.runner.bench;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;
import java.util.Map;

/** Parses and solves some inputs in turn, in whole rounds, for about some time. */
public record Repeat(PuzzleRef ref, List<byte[]> inputs, Map<String, String> options, long nanos, boolean reload)
        implements Request<Repeat.Slice> {
    @Override
    public String activity() {
        return "Repeating";
    }

    @Override
    public Repeat.Slice serve(Worker worker) {
        return worker.call(() -> new RepeatHandler(worker, this).run());
    }

    @Override
    public long allowanceMillis(long timeoutMillis) {
        return nanos / 1_000_000 + 3L * inputs.size() * timeoutMillis;
    }

    /** A slice of repeats: a series for each input, and how long the JIT compiled meanwhile. */
    public record Slice(List<Series> series, long compileNanos) {}

    /** The repeats of one input: a value for each, and every different answer that each part gave. */
    public record Series(
            long[] parseNanos,
            long[] part1Nanos,
            long[] part2Nanos,
            long[] allocatedBytes,
            List<Answer> part1,
            List<Answer> part2) {}
}
