package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.timing.Summary;
import dev.tinsel.runner.timing.Ticker;
import dev.tinsel.runner.timing.Warmup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.inject.Inject;

/** Times each plugin in a fresh worker: a first call on each input, a warm-up, then repeats through the inputs in turn. */
public final class Bencher {
    private static final long SLICE_NANOS = 100_000_000;
    private static final double LEAST_WARMUP_SHARE = 0.15;
    private static final double MOST_WARMUP_SHARE = 0.8;

    /**
     * How to time.
     *
     * @param budgetNanos for each plugin, after its first calls
     * @param reload whether to load the plugin's classes anew for each repeat
     */
    public record Method(long budgetNanos, boolean reload) {}

    private final Host host;
    private final Inputs inputs;
    private final Attempter attempter;
    private final KnownAnswers known;
    private final Terminal terminal;
    private final Ticker ticker;

    @Inject
    Bencher(Host host, Inputs inputs, Attempter attempter, KnownAnswers known, Terminal terminal, Ticker ticker) {
        this.host = host;
        this.inputs = inputs;
        this.attempter = attempter;
        this.known = known;
        this.terminal = terminal;
        this.ticker = ticker;
    }

    public Benchmarks run(Catalog catalog, Plan plan, Method method) {
        Verifier verifier = new Verifier(known, plan);
        List<Lane> all = new ArrayList<>();
        int started = 0;
        for (Plugin plugin : catalog.plugins()) {
            String task = "Timing " + plugin.label() + " (" + ++started + " of "
                    + catalog.plugins().size() + ")";
            if (!terminal.isLive()) {
                terminal.note(Printable.line(task));
            }
            List<PuzzleInput> found = inputs.of(plugin);
            host.refresh();
            List<Lane> sound = new ArrayList<>();
            for (PuzzleInput input : found) {
                Lane lane = new Lane(
                        input, verifier.judge(attempter.attempt(plugin, input, plan.parts(), plan.options(), true)));
                all.add(lane);
                if (lane.isSound()) {
                    sound.add(lane);
                }
            }
            terminal.progress(task);
            measure(plugin, sound, plan, method);
        }
        terminal.progress("");
        Report report =
                verifier.conclude(all.stream().map(lane -> lane.attempt).toList(), catalog.problems(), terminal);
        return new Benchmarks(report, all.stream().map(Lane::timing).toList());
    }

    private void measure(Plugin plugin, List<Lane> lanes, Plan plan, Method method) {
        if (lanes.isEmpty()) {
            return;
        }
        long budget = method.budgetNanos();
        try {
            List<byte[]> bytes =
                    lanes.stream().map(lane -> lane.input.content().get()).toList();
            Request.Repeat slice = new Request.Repeat(
                    plugin.ref(), bytes, plan.options(), Math.min(SLICE_NANOS, budget / 10), method.reload());
            Warmup warmup = new Warmup((long) (budget * LEAST_WARMUP_SHARE));
            long round =
                    lanes.stream().mapToLong(lane -> lane.attempt.totalNanos()).sum();
            while (!warmup.isSettled() && warmup.spentNanos() + round < budget * MOST_WARMUP_SHARE) {
                long start = ticker.nanos();
                Reply.Slice done = repeat(slice, lanes);
                round = done.series().stream()
                        .mapToLong(series -> Summary.of(Timing.totals(series)).median())
                        .sum();
                warmup.add(round, ticker.nanos() - start, done.compileNanos());
            }
            long start = ticker.nanos();
            do {
                List<Reply.Series> series = repeat(slice, lanes).series();
                for (int i = 0; i < lanes.size(); i++) {
                    lanes.get(i).slices.add(series.get(i));
                    lanes.get(i).settled = warmup.isSettled();
                }
            } while (ticker.nanos() - start < budget * (1 - MOST_WARMUP_SHARE));
        } catch (Fault fault) {
            lanes.forEach(lane -> lane.fail(fault.failure()));
        } catch (InputException e) {
            lanes.forEach(lane -> lane.fail(Failure.of(Failure.Kind.BAD_INPUT, e.text())));
        }
    }

    private Reply.Slice repeat(Request.Repeat slice, List<Lane> lanes) {
        Reply.Slice done = host.ask(slice);
        for (int i = 0; i < lanes.size(); i++) {
            lanes.get(i).check(done.series().get(i));
        }
        return done;
    }

    /** One input's way through the benchmark. */
    private static final class Lane {
        private final PuzzleInput input;
        private final List<Reply.Series> slices = new ArrayList<>();
        private Attempt attempt;
        private boolean settled;

        Lane(PuzzleInput input, Attempt first) {
            this.input = input;
            this.attempt = first;
        }

        boolean isSound() {
            return attempt.worst().status().exitStatus() == 0;
        }

        /** Every repeat must answer as the first call did. */
        void check(Reply.Series series) {
            if (isSound()) {
                attempt = attempt.with(attempt.results().stream()
                        .map(first -> checked(first, first.part() == 1 ? series.part1() : series.part2()))
                        .toList());
            }
        }

        private static Result checked(Result result, List<Outcome> repeats) {
            Reply.Solved first = Objects.requireNonNull(result.solved());
            return repeats.stream()
                    .filter(outcome -> !outcome.isSame(first.outcome()))
                    .map(outcome ->
                            Result.ended(result.part(), new Reply.Solved(outcome, first.nanos(), 0), first.outcome()))
                    .findFirst()
                    .orElse(result);
        }

        void fail(Failure failure) {
            attempt = attempt.with(List.of(Result.failed(1, failure), Result.failed(2, failure)));
        }

        Optional<Timing> timing() {
            return isSound() ? Optional.of(Timing.of(slices, settled)) : Optional.empty();
        }
    }
}
