package dev.tinsel.runner.play;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.play.trace.TraceSearches;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A run of one part with its searches recorded.
 *
 * @param result null while it runs
 */
public record TracedRun(Searches searches, @Nullable Result result) {
    /**
     * One part to run.
     *
     * @param judge holds its result against the answer that it should give
     */
    record Job(Solve solve, UnaryOperator<Result> judge) {}

    /** Runs a part to its end. {@code onProgress} gets the searches so far, each time the host reports them. */
    static TracedRun of(Host host, Job job, Consumer<Searches> onProgress) {
        Listener listener = new Listener(SearchMap.gridOf(job.solve().input()), onProgress);
        Result result;
        try {
            host.ask(new TraceSearches(job.solve()), listener);
            result = Result.of(Objects.requireNonNull(listener.solved));
        } catch (PluginException e) {
            result = Result.failed(job.solve().parts().get(0), e.failure());
        }
        return new TracedRun(
                listener.searches.after(endingOf(result.failure())), job.judge().apply(result));
    }

    private static Searches.Ending endingOf(@Nullable Failure failure) {
        if (failure == null) {
            return Searches.Ending.ENDED;
        }
        return failure.kind() == Failure.Kind.CRASHED ? Searches.Ending.CUT_OFF : Searches.Ending.FAILED;
    }

    public @Nullable Failure failure() {
        return result == null ? null : result.failure();
    }

    private static final class Listener implements Consumer<Event> {
        private final @Nullable Grid grid;
        private final Consumer<Searches> onProgress;
        private Searches searches = Searches.NONE;
        private Event.@Nullable Solved solved;

        Listener(@Nullable Grid grid, Consumer<Searches> onProgress) {
            this.grid = grid;
            this.onProgress = onProgress;
        }

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Solved answer) {
                solved = answer;
            } else if (event instanceof TraceSearches.Traced traced) {
                searches = new Searches(traced.trace(), grid, Searches.Ending.NOT_YET);
                onProgress.accept(searches);
            }
        }
    }
}
