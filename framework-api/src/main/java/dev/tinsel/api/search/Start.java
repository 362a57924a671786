package dev.tinsel.api.search;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * The start of a search, waiting for its method. Costs are given for V states and E edges seen before the goal.
 *
 * @param <S> the state
 */
public final class Start<S> {
    private final Search search;
    private final List<S> starts;

    Start(Search search, List<S> starts) {
        this.search = search;
        this.starts = starts;
    }

    /** Searches breadth-first, in O(V + E) time and O(V) space. */
    public Routes<S> bfs(Graph<S> graph) {
        return new Routes<>(search, starts, graph, null, null);
    }

    /** Searches cheapest first, in O(E log E) time and O(E) space. */
    public Routes<S> dijkstra(WeightedGraph<S> graph) {
        return new Routes<>(search, starts, null, graph, null);
    }

    /**
     * Searches like {@link #dijkstra}, but towards the goal. The estimate of the cost that remains from a state must be
     * neither negative nor too high. It need not be consistent: a state reached more cheaply is expanded again.
     */
    public Routes<S> aStar(WeightedGraph<S> graph, ToLongFunction<? super S> estimate) {
        return new Routes<>(search, starts, null, graph, estimate);
    }

    /**
     * Searches from level 0 across any number of levels. For P places it settles O(P²) states, however deep the
     * route goes, so it ends even where there is none.
     */
    public LevelRoutes<S> levels(LevelGraph<S> graph) {
        return new LevelRoutes<>(search, starts, graph);
    }

    /**
     * Splits the starts, and all that they reach, into connected sets. A step joins its two states even if it is
     * one-way. The sets are new, and come in the order of their first starts. Takes O(V + E) space, and about that time.
     */
    public List<Set<S>> components(Graph<S> graph) {
        return Components.of(survey("components", graph, state -> false));
    }

    /** Searches a graph in which no route returns to a state, to count its routes or to order its states. */
    public Acyclic<S> acyclic(Graph<S> graph) {
        return new Acyclic<>(this, graph);
    }

    /**
     * Searches for the longest route that visits no state twice. Corridors, dead ends and parts without loops take
     * O(V + E) time. The time is exponential in the number of junctions that can all reach each other: in a
     * maze, about 60 are the limit.
     */
    public Longest<S> longest(Graph<S> graph) {
        return new Longest<>(this, graph);
    }

    /**
     * Applies a step again and again, until a state repeats. The step must leave the state that it is given unchanged,
     * and depend on nothing else.
     *
     * @throws IllegalStateException unless there is exactly one start
     */
    public Iteration<S> iterate(UnaryOperator<S> step) {
        if (starts.size() != 1) {
            throw new IllegalStateException(
                    "iterate follows one state, but was given " + starts.size() + ". Begin with from(state).");
        }
        return new Iteration<>(new Orbit<>(search, starts.get(0), step));
    }

    private Survey<S> survey(String method, Graph<S> graph, Predicate<? super S> goal) {
        return new Survey<>(new Tally(search, method), starts, graph, goal);
    }

    /**
     * An acyclic graph that waits for its question. Each question searches afresh, in O(V + E) space.
     *
     * @param <S> the state
     */
    public static final class Acyclic<S> {
        private final Start<S> start;
        private final Graph<S> graph;

        private Acyclic(Start<S> start, Graph<S> graph) {
            this.start = start;
            this.graph = graph;
        }

        /**
         * Counts the routes from any start to any goal, in O(V + E) additions. A route ends at the first goal on it.
         * Routes differ when their lists of states do, so a step that is given twice counts once.
         *
         * @throws IllegalArgumentException that shows a cycle, if one is met before a goal
         */
        public BigInteger countTo(Predicate<? super S> goal) {
            return new Topological<>(start.survey("acyclic", graph, goal)).countRoutes();
        }

        /**
         * Returns the starts and all that they reach, in a new list in which every step points forward. Of the states
         * that could come next, the least does. Takes O(V log V + E) time.
         *
         * @throws IllegalArgumentException that shows a cycle, if there is one
         */
        public List<S> order(Comparator<? super S> ties) {
            return new Topological<>(start.survey("acyclic", graph, state -> false)).order(ties);
        }
    }

    /**
     * A search for the longest route that waits for its question. Each question searches afresh, and first finds every
     * state before the goals, so these must be finite in number. A route ends at the first goal on it.
     *
     * @param <S> the state
     */
    public static final class Longest<S> {
        private final Start<S> start;
        private final Graph<S> graph;

        private Longest(Start<S> start, Graph<S> graph) {
            this.start = start;
            this.graph = graph;
        }

        /** Returns the most steps that a route to a goal can take, or nothing if none can be reached. */
        public OptionalLong costTo(Predicate<? super S> goal) {
            Optional<Route<S>> route = new LongestSearch<>(start.survey("longest", graph, goal)).route("costTo");
            return route.isPresent() ? OptionalLong.of(route.get().cost()) : OptionalLong.empty();
        }

        /** Returns a longest route to a goal, or nothing if none can be reached. */
        public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
            return new LongestSearch<>(start.survey("longest", graph, goal)).route("routeTo");
        }
    }

    /**
     * The states that follow from the start, one for each step. They are kept, so no step is taken twice, however many
     * questions are asked. If no state ever repeats, a question about the cycle runs until it is cancelled.
     *
     * @param <S> the state
     */
    public static final class Iteration<S> {
        private final Orbit<S> orbit;

        private Iteration(Orbit<S> orbit) {
            this.orbit = orbit;
        }

        /**
         * Returns the state after some steps, and takes no more than those. After 0 it is the start.
         *
         * @throws IllegalArgumentException if their number is negative
         */
        public S after(long steps) {
            return orbit.after(steps);
        }

        /** Returns the number of steps to the first state that comes again. */
        public long cycleStart() {
            return orbit.cycleStart();
        }

        /** Returns the number of steps after which that state comes again: 1 if it no longer changes. */
        public long cycleLength() {
            return orbit.cycleLength();
        }
    }
}
