package dev.tinsel.runner.play;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.play.trace.TraceSearches;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run of one part with its searches recorded.
 *
 * @param inputName empty until the input is known
 * @param result null while it runs
 */
public record TracedRun(
        String inputName, Searches searches, @Nullable Result result) {
    /** Runs a part to its end. {@code onProgress} gets the run so far, each time the host reports its searches. */
    static TracedRun of(Host host, Plugin plugin, Job job, Consumer<TracedRun> onProgress) {
        String name = job.input().name();
        Grid grid = SearchMap.gridOf(job.input().bytes());
        var listener = new Consumer<Event>() {
            private Searches searches = Searches.NONE;
            private Event.@Nullable Solved solved;

            @Override
            public void accept(Event event) {
                if (event instanceof Event.Solved answer) {
                    solved = answer;
                } else if (event instanceof TraceSearches.Traced traced) {
                    searches = new Searches(traced.trace(), grid, Searches.Ending.NOT_YET);
                    onProgress.accept(new TracedRun(name, searches, null));
                }
            }
        };
        Solve solve = new Solve(plugin.ref(), job.input().bytes(), List.of(job.part()), job.options());
        Result result;
        try {
            host.ask(new TraceSearches(solve), listener);
            result = Result.of(Objects.requireNonNull(listener.solved));
        } catch (PluginException e) {
            result = Result.failed(job.part(), e.failure());
        }
        Searches searches = listener.searches.after(endingOf(result.failure()));
        return new TracedRun(name, searches, job.judge().apply(result));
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
}
