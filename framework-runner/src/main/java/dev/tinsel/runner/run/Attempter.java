package dev.tinsel.runner.run;

import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.store.KnownAnswers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.slf4j.Logger;

/** Has the host parse one input and solve its parts. Whatever goes wrong becomes a result. */
public final class Attempter {
    private final Host host;
    private final Logger log;

    @Inject
    public Attempter(Host host, Logger log) {
        this.host = host;
        this.log = log;
    }

    public Attempt attempt(Task task, RunListener listener) {
        Underway underway = new Underway(task, listener);
        try {
            byte[] bytes = task.input().content().get();
            log.debug(
                    "Solving {} ({} bytes) with {}",
                    task.input().name(),
                    bytes.length,
                    task.plugin().source());
            while (!underway.partsLeft().isEmpty()) {
                underway.solve(bytes);
            }
        } catch (PluginException e) {
            underway.partsLeft().forEach(part -> underway.results.add(Result.failed(part, e.failure())));
        } catch (InputException e) {
            underway.partsLeft().forEach(part -> underway.results.add(Result.unreadable(part, e)));
        }
        return underway.soFar();
    }

    /** Turns the host's events into an attempt. */
    private final class Underway implements Consumer<Event> {
        private final Task task;
        private final RunListener listener;
        private final List<Result> results = new ArrayList<>();
        private byte[] input = new byte[0];
        private String hash = "";
        private long parseNanos = -1;
        private boolean parsed;

        Underway(Task task, RunListener listener) {
            this.task = task;
            this.listener = listener;
        }

        List<Integer> partsLeft() {
            return List.copyOf(task.parts().subList(results.size(), task.parts().size()));
        }

        /** A failure in a part costs that part, and the next starts from a new parse. One in parsing is thrown. */
        void solve(byte[] bytes) {
            input = bytes;
            parsed = false;
            try {
                host.ask(new Request.Solve(task.plugin().ref(), bytes, partsLeft(), task.options()), this);
            } catch (PluginException e) {
                if (!parsed) {
                    throw e;
                }
                if (!partsLeft().isEmpty()) {
                    ended(Result.failed(partsLeft().get(0), e.failure()));
                }
            }
        }

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Began began) {
                listener.began(task.plugin(), task.input().name(), began.activity());
            } else if (event instanceof Event.Progress progress) {
                listener.progressed(progress);
            } else if (event instanceof Event.Parsed parsing) {
                parsed(parsing);
            } else if (event instanceof Event.Solved solved) {
                log.debug("Part {} expanded {} states", solved.part(), solved.statesExpanded());
                ended(Result.of(solved));
            }
        }

        Attempt soFar() {
            if (task.hashed() && hash.isEmpty() && parseNanos >= 0) {
                hash = KnownAnswers.hash(input);
            }
            return task.judge()
                    .apply(new Attempt(
                            task.plugin(), task.input().name(), task.kind(), hash, parseNanos, List.copyOf(results)));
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
            listener.partEnded(soFar());
        }
    }
}
