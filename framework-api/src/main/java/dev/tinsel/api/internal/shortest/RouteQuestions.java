package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.FoundRoute;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A search for shortest routes that has its starts queued, and can answer one question.
 *
 * @param <S> the state
 */
public interface RouteQuestions<S> {
    /** What a question needs to know of the states that have been expanded. */
    enum Keep {
        COSTS,
        STATES,
        ROUTES,
        ALL_BEST_ROUTES
    }

    /** Returns the least cost of reaching a goal, if one can be reached. */
    OptionalLong costToGoal();

    /** Returns a cheapest route to a goal, or null if there is none. This needs {@link Keep#ROUTES}. */
    @Nullable
    FoundRoute<S> routeToGoal();

    /** Returns the route to the least of the nearest goals, or null if there is none. This needs {@link Keep#ROUTES}. */
    @Nullable
    FoundRoute<S> routeToLeastGoal(Comparator<? super S> ties);

    /** Returns every reachable state. This needs {@link Keep#STATES}. */
    Set<S> states();

    /** Returns the least cost of every reachable state. This needs {@link Keep#STATES}. */
    Map<S, Long> costs();

    /** Returns the least costs that are within a limit. This needs {@link Keep#STATES}, and no estimate. */
    Map<S, Long> costsWithin(long limit);
}
