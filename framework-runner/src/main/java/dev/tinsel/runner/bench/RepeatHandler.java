package dev.tinsel.runner.bench;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.support.base.Ticker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;

/** The benchmark's inner loop. Each repeat starts from the input's bytes, in classes that stay warm. */
final class RepeatHandler {
    /** Keeps a reply small, however fast the plugin is. */
    private static final int MOST_REPEATS = 50_000;

    private final Worker worker;
    private final Ticker ticker;
    private final Repeat request;
    private final BooleanSupplier cancelled;
    private final JvmCounters counters = new JvmCounters();

    RepeatHandler(Worker worker, Repeat request) {
        this.worker = worker;
        this.ticker = worker.ticker();
        this.request = request;
        this.cancelled = worker::isCancelled;
    }

    Repeat.Slice run() {
        long compiledBefore = counters.compileNanos();
        List<Track> tracks = request.inputs().stream().map(Track::new).toList();
        long start = ticker.nanos();
        int repeats = 0;
        try {
            do {
                tracks.forEach(this::repeatOnce);
                repeats += tracks.size();
            } while (ticker.nanos() - start < request.nanos() && repeats < MOST_REPEATS && !cancelled.getAsBoolean());
        } catch (PluginException failed) {
            // A native library ends the slice of a main early, and the next slice gets a fresh JVM.
            if (repeats == 0 || failed.failure().kind() != Failure.Kind.NEEDS_FRESH_JVM) {
                throw failed;
            }
        }
        return new Repeat.Slice(tracks.stream().map(Track::series).toList(), counters.compileNanos() - compiledBefore);
    }

    private void repeatOnce(Track track) {
        if (request.reload()) {
            worker.reload();
        }
        track.repeat(worker.solution());
    }

    private final class Track {
        private final byte[] input;
        private final LongStream.Builder parse = LongStream.builder();
        private final LongStream.Builder part1 = LongStream.builder();
        private final LongStream.Builder part2 = LongStream.builder();
        private final LongStream.Builder bytes = LongStream.builder();
        private final long[] took = new long[2];
        private final List<Answer> answers1 = new ArrayList<>();
        private final List<Answer> answers2 = new ArrayList<>();

        /** The check of what the parts share is repeated only for a day whose answer it bears on. */
        private boolean checks = true;

        private long allocated;

        Track(byte[] input) {
            this.input = input;
        }

        void repeat(Solution solution) {
            Context context = Context.of(request.options(), cancelled);
            solution.prepare(input);
            long bytesBefore = counters.allocatedBytes();
            long start = ticker.nanos();
            Parts parts = solution.open(Input.of(input), context);
            long parsing = ticker.nanos() - start;
            allocated = counters.allocatedBytes() - bytesBefore;
            if (checks) {
                parts.startChecking();
            }
            Answer first = time(parts, 1, context);
            Answer second = time(parts, 2, context);
            checks = parts.hasSolvedTwice();
            bytes.add(allocated);
            parse.add(parsing);
            part1.add(took[0]);
            part2.add(took[1]);
            note(first, answers1);
            note(second, answers2);
        }

        private Answer time(Parts parts, int part, Context context) {
            long bytesBefore = counters.allocatedBytes();
            Runnable call = parts.ready(part, context);
            long start = ticker.nanos();
            call.run();
            took[part - 1] = ticker.nanos() - start;
            allocated += counters.allocatedBytes() - bytesBefore;
            return ReturnChecks.answer(parts.outcome(part).answer());
        }

        /** Two different answers are enough to show that one is wrong. */
        private void note(Answer answer, List<Answer> seen) {
            if (seen.isEmpty() || (seen.size() == 1 && !seen.get(0).equals(answer))) {
                seen.add(answer);
            }
        }

        Repeat.Series series() {
            return new Repeat.Series(
                    parse.build().toArray(),
                    part1.build().toArray(),
                    part2.build().toArray(),
                    bytes.build().toArray(),
                    answers1,
                    answers2);
        }
    }
}
