package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.loading.AssertProbe;
import dev.tinsel.runner.core.request.Solve;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.slf4j.Logger;

/** Has the host parse one input and solve its parts, in fresh classes. Whatever goes wrong becomes a result. */
final class TaskRunner {
    private final Host host;
    private final Logger log;

    @Inject
    TaskRunner(Host host, Logger log) {
        this.host = host;
        this.log = log;
    }

    /**
     * Solves a task. An {@code assert} may have a side effect, so an input on which one was evaluated is solved again without.
     *
     * @param listener hears of calls, warnings and the end of each part
     */
    Attempt attempt(Task task, List<Probe> probes, RunListener listener) {
        ResultCollector first = new ResultCollector(task, probes, List.of(), listener);
        Attempt attempt = first.finish();
        if (task.kind() == Attempt.Kind.EXAMPLE
                || probes.isEmpty()
                || attempt.results().stream()
                        .noneMatch(result -> result.given().isPresent() && attempt.hasAsserted(result.part()))) {
            return attempt;
        }
        List<Probe> others =
                probes.stream().filter(probe -> probe != AssertProbe.ON).toList();
        return new ResultCollector(task, others, first.results, listener).finish();
    }

    /** Turns the host's events into an attempt. */
    private final class ResultCollector implements Consumer<Event> {
        private final Task task;
        private final PuzzleRef ref;
        private final List<Integer> parts;
        private final List<Result> withAssertions;
        private final RunListener listener;
        private final List<Result> results = new ArrayList<>();
        private final List<Event.ProbeResults> observed = new ArrayList<>();
        private InputSnapshot input = InputSnapshot.NONE;
        private long parseNanos = -1;
        private boolean parsed;
        private boolean warmedUp;

        /** @param withAssertions the results of the same task with {@code assert} on, if it has run so */
        ResultCollector(Task task, List<Probe> probes, List<Result> withAssertions, RunListener listener) {
            this.task = task;
            this.ref = task.plugin().ref().with(probes);
            this.parts = task.afterPart1() ? List.of(1, 2) : task.parts();
            this.withAssertions = withAssertions;
            this.listener = listener;
        }

        Attempt finish() {
            try {
                solve();
            } catch (PluginException e) {
                failAllLeft(e.failure());
            } catch (InputException e) {
                failAllLeft(e.failure());
            }
            return toAttempt();
        }

        private void failAllLeft(Failure failure) {
            partsLeft().forEach(part -> results.add(Result.failed(part, failure)));
        }

        private List<Integer> partsLeft() {
            return List.copyOf(parts.subList(results.size(), parts.size()));
        }

        /** A last part that has failed with {@code assert} on sets up nothing for another, so it is not run again. */
        private List<Integer> partsToAsk() {
            boolean lastFailed = !withAssertions.isEmpty()
                    && withAssertions.get(parts.size() - 1).failure() != null;
            return List.copyOf(parts.subList(results.size(), parts.size() - (lastFailed ? 1 : 0)));
        }

        /** A failure in a part costs that part, and the next starts from a new parse. One in parsing is thrown. */
        void solve() {
            input = InputSnapshot.read(task.input());
            log.debug(
                    "Solving {} ({} bytes) with {}",
                    input.name(),
                    input.bytes().length,
                    task.plugin().source());
            while (!partsLeft().isEmpty()) {
                if (partsToAsk().isEmpty()) {
                    ended(withAssertions.get(results.size()));
                    continue;
                }
                parsed = false;
                try {
                    host.ask(
                            new Solve(
                                    ref,
                                    input.bytes(),
                                    task.input().name(),
                                    partsToAsk(),
                                    task.options(),
                                    task.shorterTimeouts(),
                                    !results.isEmpty()),
                            this);
                } catch (PluginException e) {
                    if (!parsed) {
                        throw e;
                    }
                    if (!partsLeft().isEmpty()) {
                        ended(Result.failed(partsLeft().get(0), e.failure()));
                    }
                }
            }
        }

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Began began) {
                listener.began(task.plugin(), task.input().name(), began);
            } else if (event instanceof Event.Progress progress) {
                listener.progressed(progress);
            } else if (event instanceof Event.WarmedUp) {
                warmedUp = true;
            } else if (event instanceof Event.ProbeResults call) {
                observed.add(call);
            } else if (event instanceof Event.InputFound found) {
                input = input.replacedBy(found.files());
            } else if (event instanceof Event.Parsed parsing) {
                parsed(parsing);
            } else if (event instanceof Event.Solved given) {
                Event.Solved solved = comparedWithAssertions(given);
                log.debug("Part {} expanded {} states", solved.part(), solved.statesExpanded());
                if (solved.warning() != null) {
                    listener.warned(task.plugin().day() + ", part " + solved.part() + ": " + solved.warning());
                }
                ended(Result.of(solved));
            }
        }

        Attempt toAttempt() {
            List<Result> shown = new ArrayList<>(results);
            Result unshown = task.afterPart1() ? shown.remove(0) : null;
            shown.replaceAll(task::judged);
            return new Attempt(
                    task.plugin(),
                    task.input().name(),
                    task.kind(),
                    input,
                    parseNanos,
                    warmedUp,
                    shown,
                    unshown,
                    false,
                    ExampleResults.NONE,
                    List.copyOf(observed));
        }

        private void parsed(Event.Parsed parsing) {
            parsed = true;
            if (parseNanos < 0) {
                parseNanos = parsing.nanos();
                for (String warning : parsing.warnings()) {
                    listener.warned(task.input().name() + ": " + warning);
                }
            }
        }

        private Event.Solved comparedWithAssertions(Event.Solved solved) {
            String other = withAssertions.isEmpty()
                    ? null
                    : withAssertions.get(results.size()).given().orElse(null);
            if (other == null || other.equals(solved.answer().toString())) {
                return solved;
            }
            String warning = "With assert on the answer is " + other
                    + ", so an assert may have a side effect. The answer with it off counts.";
            return new Event.Solved(
                    solved.part(),
                    solved.answer(),
                    solved.nanos(),
                    solved.statesExpanded(),
                    solved.doubt(),
                    solved.warning() == null ? warning : solved.warning() + " " + warning);
        }

        /** A part that has failed with {@code assert} on stays failed. */
        private void ended(Result result) {
            Result earlier = withAssertions.isEmpty() ? result : withAssertions.get(results.size());
            results.add(earlier.failure() == null ? result : earlier);
            if (task.parts().contains(result.part())) {
                listener.partEnded(toAttempt());
            }
        }
    }
}
