package dev.tinsel.api.search;

import dev.tinsel.api.internal.shortest.CorridorSearch;
import dev.tinsel.api.internal.shortest.LevelPlaces;
import dev.tinsel.api.internal.shortest.LevelSearch;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * The questions about shortest routes across levels. A goal counts only on level 0.
 *
 * @param <S> the place
 */
public final class LevelRoutes<S> {
    private final TotalProgress total;
    private final List<S> starts;
    private final LevelGraph<S> graph;

    LevelRoutes(TotalProgress total, List<S> starts, LevelGraph<S> graph) {
        this.total = total;
        this.starts = starts;
        this.graph = graph;
    }

    /**
     * Returns the least cost of reaching a goal, or nothing if none can be reached at any depth.
     *
     * <pre>{@code
     * LevelGraph<String> tower = (room, next) -> {
     *     if (room.equals("hall")) {
     *         next.descend("hall", 3);
     *         next.ascend("garden", 1);
     *     }
     * };
     * OptionalLong least = search.from("hall").levels(tower).costTo("garden"::equals); // OptionalLong[4]
     * }</pre>
     */
    public OptionalLong costTo(Predicate<? super S> goal) {
        Progress progress = new Progress(total, "levels");
        LevelPlaces<S> places = new LevelPlaces<>(graph);
        if (!progress.observed()) {
            CorridorSearch<S> quick = new CorridorSearch<>(progress, places, goal);
            if (quick.decides(starts)) {
                return quick.answer();
            }
        }
        return new LevelSearch<>(progress, starts, places, goal, progress.observed()).costToGoal();
    }

    /**
     * Returns a cheapest route to a goal, or nothing if none can be reached at any depth.
     *
     * <pre>{@code
     * LevelGraph<String> tower = (room, next) -> {
     *     if (room.equals("hall")) {
     *         next.descend("hall", 3);
     *         next.ascend("garden", 1);
     *     }
     * };
     * Route<OnLevel<String>> route = search.from("hall").levels(tower).routeTo("garden"::equals).orElseThrow();
     * List<Integer> levels = route.states().stream().map(OnLevel::level).toList(); // [0, 1, 0]
     * }</pre>
     */
    public Optional<Route<OnLevel<S>>> routeTo(Predicate<? super S> goal) {
        Progress progress = new Progress(total, "levels");
        return Route.ofNullable(
                new LevelSearch<>(progress, starts, new LevelPlaces<>(graph), goal, true).routeToGoal());
    }
}
