package dev.tinsel.runner.play;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is known of a part that is run to see its searches. While it runs, it has neither an answer nor a failure. */
public record Sighting(
        Searches searches,
        @Nullable String answer,
        @Nullable Failure failure) {
    /** Runs a part, tells of each newer trace, and returns the end. */
    public static Sighting of(Host host, Request.Solve solve, Consumer<Searches> newer) {
        Listener listener = new Listener(SearchMap.gridOf(solve.input()), newer);
        try {
            host.ask(new Request.Observe(solve), listener);
            return new Sighting(listener.searches, listener.answer, null);
        } catch (PluginException e) {
            return new Sighting(listener.searches, null, e.failure());
        }
    }

    public boolean isRunning() {
        return answer == null && failure == null;
    }

    private static final class Listener implements Consumer<Event> {
        private final @Nullable Grid grid;
        private final Consumer<Searches> newer;
        private Searches searches = Searches.NONE;
        private String answer = "";

        Listener(@Nullable Grid grid, Consumer<Searches> newer) {
            this.grid = grid;
            this.newer = newer;
        }

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Solved solved) {
                answer = solved.answer().toString();
            } else if (event instanceof Event.Traced traced) {
                searches = new Searches(traced.trace(), grid);
                newer.accept(searches);
            }
        }
    }
}
