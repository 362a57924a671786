package dev.tinsel.api.internal;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;

/** What a search found. Each kind of question has its own kind of finding. */
public sealed interface Finding {
    /**
     * A cheapest route, even if only its cost was asked for.
     *
     * @param answer its cost, or the tick of its arrival
     * @param costs the cost so far at each state
     */
    record ShortestRoute(long answer, List<?> states, long[] costs) implements Finding {}

    /** A route with the most steps. */
    record LongestRoute(List<?> states) implements Finding {}

    /** It is proved that no goal can be reached. */
    record NoRoute() implements Finding {}

    /** The earliest arrival, where its route would take too much memory to find. */
    record Arrival(long tick) implements Finding {}

    /** Every reachable state was expanded. There was no goal. */
    record AllStates(long count) implements Finding {}

    /** The states up to a cost were expanded. Nothing is known of what lies beyond. */
    record StatesWithin(long count, long limit) implements Finding {}

    /** The distances between some marks are measured. */
    record Distances(int marks) implements Finding {}

    /** The states from a start to the best one, and the score of each. */
    record BestState(List<?> states, long[] scores) implements Finding {}

    /** The connected components. */
    record Components(List<? extends Collection<?>> sets) implements Finding {}

    /** The number of routes in all, the goals, and the number of routes that end at each. */
    record RouteCount(BigInteger total, List<?> goals, List<BigInteger> routes) implements Finding {}

    /** All states in topological order. */
    record Order(List<?> states) implements Finding {}

    /**
     * The distinct states of an iteration, as far as they are known.
     *
     * @param stateAt gives the state after a number of steps below {@code size}
     * @param cycleStart the step of the state that follows the last one, or -1 if no state has come again yet
     * @param answer the number of steps that was asked about, or given as the answer
     * @param askedFor the step of the state that is the answer, or -1 if the answer is a number
     */
    record Sequence(IntFunction<?> stateAt, int size, int cycleStart, long answer, int askedFor) implements Finding {}

    /** The sum of what the steps of an iteration gain, up to the state that was asked for. */
    record Total(Sequence sequence, long total) implements Finding {}
}
