package dev.tinsel.runner.run;

import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.slf4j.Logger;

/** Has the host parse one input and solve its parts, in fresh classes. Whatever goes wrong becomes a result. */
public final class Attempter {
    private final Host host;
    private final Logger log;

    @Inject
    public Attempter(Host host, Logger log) {
        this.host = host;
        this.log = log;
    }

    /**
     * Solves a task.
     *
     * @param soFar gets the attempt after each part, for a caller that keeps what was finished if the run is cancelled
     */
    public Attempt attempt(Task task, RunListener listener, Consumer<Attempt> soFar) {
        Underway underway = new Underway(task, listener, soFar);
        try {
            underway.solve();
        } catch (PluginException e) {
            underway.partsLeft().forEach(part -> underway.results.add(Result.failed(part, e.failure())));
        } catch (InputException e) {
            underway.partsLeft().forEach(part -> underway.results.add(Result.unreadable(part, e)));
        }
        return underway.toAttempt();
    }

    /** Turns the host's events into an attempt. */
    private final class Underway implements Consumer<Event> {
        private final Task task;
        private final List<Integer> parts;
        private final RunListener listener;
        private final Consumer<Attempt> soFar;
        private final List<Result> results = new ArrayList<>();
        private InputSnapshot input = InputSnapshot.NONE;
        private long parseNanos = -1;
        private boolean parsed;

        Underway(Task task, RunListener listener, Consumer<Attempt> soFar) {
            this.task = task;
            this.parts = task.afterPart1() ? List.of(1, 2) : task.parts();
            this.listener = listener;
            this.soFar = soFar;
        }

        List<Integer> partsLeft() {
            return List.copyOf(parts.subList(results.size(), parts.size()));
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
                parsed = false;
                try {
                    host.ask(
                            new Request.Solve(
                                    task.plugin().ref(),
                                    input.bytes(),
                                    partsLeft(),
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
            } else if (event instanceof Event.Parsed parsing) {
                parsed(parsing);
            } else if (event instanceof Event.Solved solved) {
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
            return task.judge()
                    .apply(new Attempt(
                            task.plugin(), task.input().name(), task.kind(), input, parseNanos, shown, unshown));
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

        private void ended(Result result) {
            results.add(result);
            if (task.parts().contains(result.part())) {
                Attempt attempt = toAttempt();
                soFar.accept(attempt);
                listener.partEnded(attempt);
            }
        }
    }
}
