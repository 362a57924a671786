package dev.tinsel.runner.play;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run of one part with its searches recorded. Until it ends, it has neither an answer nor a failure. */
public record TracedRun(
        Searches searches,
        @Nullable String answer,
        @Nullable Failure failure) {
    /** Runs a part to its end. {@code onProgress} gets the searches so far, each time the host reports them. */
    public static TracedRun of(Host host, Request.Solve solve, Consumer<Searches> onProgress) {
        Listener listener = new Listener(SearchMap.gridOf(solve.input()), onProgress);
        try {
            host.ask(new Request.Observe(solve), listener);
            return new TracedRun(listener.searches, listener.answer, null);
        } catch (PluginException e) {
            return new TracedRun(listener.searches, null, e.failure());
        }
    }

    public boolean isRunning() {
        return answer == null && failure == null;
    }

    private static final class Listener implements Consumer<Event> {
        private final @Nullable Grid grid;
        private final Consumer<Searches> onProgress;
        private Searches searches = Searches.NONE;
        private String answer = "";

        Listener(@Nullable Grid grid, Consumer<Searches> onProgress) {
            this.grid = grid;
            this.onProgress = onProgress;
        }

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Solved solved) {
                answer = solved.answer().toString();
            } else if (event instanceof Event.Traced traced) {
                searches = new Searches(traced.trace(), grid);
                onProgress.accept(searches);
            }
        }
    }
}
