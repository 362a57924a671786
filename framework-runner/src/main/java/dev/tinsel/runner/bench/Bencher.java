package dev.tinsel.runner.bench;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.core.run.Runner;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Terminal;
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
    private final Runner runner;
    private final Terminal terminal;
    private final Ticker ticker;

    @Inject
    Bencher(Host host, Runner runner, Terminal terminal, Ticker ticker) {
        this.host = host;
        this.runner = runner;
        this.terminal = terminal;
        this.ticker = ticker;
    }

    /** The listener hears of the first calls. */
    public Benchmarks run(Catalog catalog, Plan plan, Method method, RunListener listener) {
        List<Optional<Timing>> all = new ArrayList<>();
        Report report = runner.run(catalog, plan, listener, (tasks, call, done) -> {
            Plugin plugin = tasks.get(0).plugin();
            String doing =
                    "Timing " + plugin.label() + " (" + (catalog.plugins().indexOf(plugin) + 1) + " of "
                            + catalog.plugins().size() + ")";
            if (!terminal.isLive()) {
                terminal.note(Printable.line(doing));
            }
            host.refresh();
            List<InputTimings> timings =
                    tasks.stream().map(call).map(InputTimings::new).toList();
            terminal.progress(doing);
            measure(plugin, timings.stream().filter(InputTimings::isSound).toList(), plan, method);
            for (InputTimings input : timings) {
                done.accept(input.attempt);
                all.add(input.timing());
            }
        });
        return new Benchmarks(report, all);
    }

    private void measure(Plugin plugin, List<InputTimings> timings, Plan plan, Method method) {
        if (timings.isEmpty()) {
            return;
        }
        long budget = method.budgetNanos();
        try {
            List<byte[]> bytes = timings.stream()
                    .map(input -> input.attempt.snapshot().bytes())
                    .toList();
            Repeat slice = new Repeat(
                    plugin.ref(), bytes, plan.options(), Math.min(SLICE_NANOS, budget / 10), method.reload());
            SettlingDetector warmup = new SettlingDetector((long) (budget * LEAST_WARMUP_SHARE));
            long round = timings.stream()
                    .mapToLong(input -> input.attempt.totalNanos())
                    .sum();
            while (!warmup.isSettled() && warmup.spentNanos() + round < budget * MOST_WARMUP_SHARE) {
                long start = ticker.nanos();
                Repeat.Slice done = repeat(slice, timings);
                round = done.series().stream()
                        .mapToLong(series -> Summary.of(Timing.totals(series)).median())
                        .sum();
                warmup.add(round, ticker.nanos() - start, done.compileNanos());
            }
            long start = ticker.nanos();
            do {
                List<Repeat.Series> series = repeat(slice, timings).series();
                for (int i = 0; i < timings.size(); i++) {
                    timings.get(i).slices.add(series.get(i));
                    timings.get(i).settled = warmup.isSettled();
                }
            } while (ticker.nanos() - start < budget * (1 - MOST_WARMUP_SHARE));
        } catch (PluginException e) {
            timings.forEach(input -> input.fail(e.failure()));
        }
    }

    private Repeat.Slice repeat(Repeat slice, List<InputTimings> timings) {
        Repeat.Slice done = host.ask(slice);
        for (int i = 0; i < timings.size(); i++) {
            timings.get(i).check(done.series().get(i));
        }
        return done;
    }

    /** One input's way through the benchmark. */
    private static final class InputTimings {

        private final List<Repeat.Series> slices = new ArrayList<>();
        private Attempt attempt;
        private boolean settled;

        InputTimings(Attempt first) {
            this.attempt = first;
        }

        boolean isSound() {
            return attempt.worst().exitStatus() == 0;
        }

        /** Every repeat must answer as the first call did, which had fresh classes. */
        void check(Repeat.Series series) {
            if (isSound()) {
                attempt = attempt.map(first -> checked(first, first.part() == 1 ? series.part1() : series.part2()));
            }
        }

        private static Result checked(Result result, List<Answer> repeats) {
            Event.Solved first = Objects.requireNonNull(result.solved());
            return repeats.stream()
                    .filter(answer ->
                            (first.doubt() == null || first.doubt().values().size() == 1)
                                    && !Result.same(answer, first.answer()))
                    .map(answer -> Result.of(new Event.Solved(first.part(), answer, first.nanos(), 0))
                            .judged(first.answer()))
                    .findFirst()
                    .orElse(result);
        }

        void fail(Failure failure) {
            attempt = attempt.map(result -> Result.failed(result.part(), failure));
        }

        Optional<Timing> timing() {
            return isSound() ? Optional.of(Timing.of(slices, settled)) : Optional.empty();
        }
    }
}
