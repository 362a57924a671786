package dev.tinsel.runner.bench;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Attempter;
import dev.tinsel.runner.run.Inputs;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.RunListener;
import dev.tinsel.runner.run.Verifier;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** The listener hears of the first calls. */
    public Benchmarks run(Catalog catalog, Plan plan, Method method, RunListener listener) {
        Verifier verifier = new Verifier(known, plan);
        List<Lane> all = new ArrayList<>();
        int started = 0;
        for (List<Plugin> solutions : catalog.byDay().values()) {
            int first = all.size();
            for (Plugin plugin : solutions) {
                String task = "Timing " + plugin.label() + " (" + ++started + " of "
                        + catalog.plugins().size() + ")";
                if (!terminal.isLive()) {
                    terminal.note(Printable.line(task));
                }
                List<Lane> lanes = firstCalls(plugin, verifier, plan, listener);
                terminal.progress(task);
                measure(plugin, lanes.stream().filter(Lane::isSound).toList(), plan, method);
                all.addAll(lanes);
            }
            verifier.conclude(attemptsOf(all.subList(first, all.size())));
        }
        host.refresh();
        terminal.progress("");
        List<Attempt> attempts = attemptsOf(all);
        List<Problem> problems = Stream.concat(catalog.problems().stream(), verifier.problems().stream())
                .toList();
        Report report = new Report(
                attempts, problems, inputs.sampleNote(attempts).stream().toList(), null, plan.inputsOptional());
        return new Benchmarks(report, all.stream().map(Lane::timing).toList());
    }

    private List<Lane> firstCalls(Plugin plugin, Verifier verifier, Plan plan, RunListener listener) {
        List<PuzzleInput> found = inputs.of(plugin);
        host.refresh();
        List<Lane> lanes = new ArrayList<>();
        for (PuzzleInput input : found) {
            lanes.add(new Lane(input, attempter.attempt(verifier.task(plugin, input, plan.parts(), true), listener)));
        }
        return lanes;
    }

    private static List<Attempt> attemptsOf(List<Lane> lanes) {
        return lanes.stream().map(lane -> lane.attempt).toList();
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
        } catch (PluginException e) {
            lanes.forEach(lane -> lane.fail(e.failure()));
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
            return attempt.worst().exitStatus() == 0;
        }

        /** Every repeat must answer as the first call did. */
        void check(Reply.Series series) {
            if (isSound()) {
                attempt = attempt.map(first -> checked(first, first.part() == 1 ? series.part1() : series.part2()));
            }
        }

        private static Result checked(Result result, List<Answer> repeats) {
            Event.Solved first = Objects.requireNonNull(result.solved());
            return repeats.stream()
                    .filter(answer -> first.doubt() == null && !Result.same(answer, first.answer()))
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
