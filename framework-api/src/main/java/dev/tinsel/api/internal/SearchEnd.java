package dev.tinsel.api.internal;

import java.util.List;

/**
 * How a search ended.
 *
 * @param question the question as the user wrote it, such as {@code costTo}
 * @param result the answer in a few words, such as {@code 31}, {@code no route} or {@code 250 states}
 * @param statesExpanded all of them, also those that the trace skipped
 * @param route the states from the start to the goal, even if only the cost was asked for; none if there is no goal
 * @param costs the cost so far at each state of the route
 */
public record SearchEnd(String question, String result, long statesExpanded, List<?> route, List<Long> costs) {}
