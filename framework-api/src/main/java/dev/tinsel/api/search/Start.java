package dev.tinsel.api.search;

import dev.tinsel.api.internal.best.BestStateSearch;
import dev.tinsel.api.internal.cycle.CycleDetector;
import dev.tinsel.api.internal.graph.ConnectedComponents;
import dev.tinsel.api.internal.graph.ReachableGraph;
import dev.tinsel.api.internal.graph.TopologicalSort;
import dev.tinsel.api.internal.longest.LongestRouteSearch;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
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
 * The start of a search. Each method chooses an algorithm. Time and space are given for the V states and E edges that
 * it sees.
 *
 * @param <S> the state
 */
public final class Start<S> {
    private final TotalProgress total;
    private final List<S> starts;

    Start(TotalProgress total, List<S> starts) {
        this.total = total;
        this.starts = starts;
    }

    /**
     * Breadth-first search, for steps that each cost 1. It needs O(V + E) time and O(V) space.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.from(1).bfs(moves).costTo(n -> n == 10); // OptionalLong[3]
     * }</pre>
     */
    public Routes<S> bfs(Graph<S> graph) {
        return new Routes<>(total, starts, graph, null, null);
    }

    /**
     * Dijkstra's algorithm, for steps that have costs. It needs O(E log E) time and O(E) space.
     *
     * <pre>{@code
     * WeightedGraph<Integer> moves = (n, next) -> {
     *     next.accept(n + 1, 1);
     *     next.accept(n * 3, 5);
     * };
     * OptionalLong least = search.from(1).dijkstra(moves).costTo(n -> n == 10); // OptionalLong[8]
     * }</pre>
     */
    public Routes<S> dijkstra(WeightedGraph<S> graph) {
        return new Routes<>(total, starts, null, graph, null);
    }

    /**
     * A*, which is Dijkstra's algorithm guided towards the goal.
     *
     * <pre>{@code
     * WeightedGraph<Integer> moves = (n, next) -> {
     *     next.accept(n + 1, 1);
     *     next.accept(n * 3, 5);
     * };
     * Routes<Integer> routes = search.from(1).aStar(moves, n -> n == 10 ? 0 : 1);
     * OptionalLong least = routes.costTo(n -> n == 10); // OptionalLong[8]
     * }</pre>
     *
     * @param estimate the heuristic: a lower bound of the cost from a state to the nearest goal, never negative. It
     *     need not be consistent, since a state that is reached more cheaply is expanded again.
     */
    public Routes<S> aStar(WeightedGraph<S> graph, ToLongFunction<? super S> estimate) {
        return new Routes<>(total, starts, null, graph, estimate);
    }

    /**
     * Searches from level 0 across any number of levels, as a shortest path in a pushdown system. For P places it
     * expands O(P²) states, however deep the route goes, so it ends even where there is none.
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
    public LevelRoutes<S> levels(LevelGraph<S> graph) {
        return new LevelRoutes<>(total, starts, graph);
    }

    /**
     * Splits the starts, and all that they reach, into connected components, by union-find. A step joins its two states
     * even if it is one-way. It needs O(V + E) space, and about that time.
     *
     * <pre>{@code
     * Graph<Integer> clock = (hour, next) -> next.accept((hour + 4) % 12);
     * List<Set<Integer>> sets = search.fromAll(List.of(0, 1)).components(clock); // [[0, 4, 8], [1, 5, 9]]
     * }</pre>
     *
     * @return new sets, in the order of their first starts
     */
    public List<Set<S>> components(Graph<S> graph) {
        return ConnectedComponents.of(explore("components", graph, state -> false));
    }

    /**
     * Searches a directed acyclic graph, in which no route returns to a state, to count its routes or sort its states.
     *
     * <pre>{@code
     * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
     * BigInteger routes = search.from(0).acyclic(stairs).countTo(n -> n == 4); // 5
     * }</pre>
     */
    public Acyclic<S> acyclic(Graph<S> graph) {
        return new Acyclic<>(this, graph);
    }

    /**
     * Searches for the longest simple path: the longest route that visits no state twice. Corridors, dead ends and
     * parts without loops need O(V + E) time. The time is exponential in the number of junctions that can all reach
     * each other: in a maze, about 60 are the limit.
     *
     * <pre>{@code
     * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
     * OptionalLong most = search.from(0).longest(stairs).costTo(n -> n == 4); // OptionalLong[4]
     * }</pre>
     */
    public Longest<S> longest(Graph<S> graph) {
        return new Longest<>(this, graph);
    }

    /**
     * Searches for the state with the highest score, by best-first branch and bound: it passes over each state whose
     * bound cannot beat the best score so far. It needs O(E + V log V) time and O(V) space. To find the lowest score,
     * negate the score and the bound.
     *
     * <pre>{@code
     * record Bag(int room, int value) {}
     * Graph<Bag> pack = (bag, next) -> Stream.of(new Bag(bag.room() - 3, bag.value() + 5),
     *         new Bag(bag.room() - 4, bag.value() + 7)).filter(fuller -> fuller.room() >= 0).forEach(next);
     * Start.BranchAndBound<Bag> bags =
     *         search.from(new Bag(10, 0)).branchAndBound(pack, bag -> bag.value() + 2 * bag.room());
     * long most = bags.bestScore(Bag::value); // 17
     * }</pre>
     *
     * @param bound at least the score of a state, and of every state that it leads to. The lower it is, the fewer
     *     states are seen; with {@code Long.MAX_VALUE} all are.
     * @throws IllegalStateException if there is no start
     */
    public BranchAndBound<S> branchAndBound(Graph<S> graph, ToLongFunction<? super S> bound) {
        if (starts.isEmpty()) {
            throw new IllegalStateException("branchAndBound was given no start, so no state is the best. Give it one.");
        }
        return new BranchAndBound<>(this, graph, bound);
    }

    /**
     * Cycle detection: applies a step again and again, until a state repeats.
     *
     * <pre>{@code
     * int last = search.from(1).iterate(n -> n * 7 % 10).after(1_000_000_002); // 9
     * }</pre>
     *
     * @param step returns the next state; it must leave its argument unchanged, and depend on nothing else
     * @throws IllegalStateException unless there is exactly one start
     */
    public Iteration<S> iterate(UnaryOperator<S> step) {
        if (starts.size() != 1) {
            throw new IllegalStateException(
                    "iterate follows one state, but was given " + starts.size() + ". Begin with from(state).");
        }
        return new Iteration<>(new CycleDetector<>(total, starts.get(0), step));
    }

    private ReachableGraph<S> explore(String method, Graph<S> graph, Predicate<? super S> goal) {
        return new ReachableGraph<>(new Progress(total, method), starts, graph, goal);
    }

    /**
     * The questions about an acyclic graph. Each searches afresh, in O(V + E) space.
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
         * <pre>{@code
         * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
         * BigInteger routes = search.from(0).acyclic(stairs).countTo(n -> n == 4); // 5
         * }</pre>
         *
         * @throws IllegalArgumentException that shows a cycle, if one is met before a goal
         */
        public BigInteger countTo(Predicate<? super S> goal) {
            return new TopologicalSort<>(start.explore("acyclic", graph, goal)).countRoutes();
        }

        /**
         * Sorts the starts and all that they reach topologically, by Kahn's algorithm: in the new list, every step
         * points forward. It needs O(V log V + E) time.
         *
         * <pre>{@code
         * Map<String, List<String>> after = Map.of("wash", List.of("cook"), "shop", List.of("cook"));
         * Graph<String> tasks = (task, next) -> after.getOrDefault(task, List.of()).forEach(next);
         * Start.Acyclic<String> plan = search.fromAll(after.keySet()).acyclic(tasks);
         * List<String> order = plan.order(Comparator.naturalOrder()); // [shop, wash, cook]
         * }</pre>
         *
         * @param ties of the states that could come next, its least does
         * @throws IllegalArgumentException that shows a cycle, if there is one
         */
        public List<S> order(Comparator<? super S> ties) {
            return new TopologicalSort<>(start.explore("acyclic", graph, state -> false)).order(ties);
        }
    }

    /**
     * The questions about the longest route. Each searches afresh, and first finds every state before the goals, so
     * there must be finitely many. A route ends at the first goal on it.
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

        /**
         * Returns the most steps that a route to a goal can take, or nothing if none can be reached.
         *
         * <pre>{@code
         * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
         * OptionalLong most = search.from(0).longest(stairs).costTo(n -> n == 4); // OptionalLong[4]
         * }</pre>
         */
        public OptionalLong costTo(Predicate<? super S> goal) {
            FoundRoute<S> route = new LongestRouteSearch<>(start.explore("longest", graph, goal)).route("costTo");
            return route == null ? OptionalLong.empty() : OptionalLong.of(route.cost());
        }

        /**
         * Returns a longest route to a goal, or nothing if none can be reached.
         *
         * <pre>{@code
         * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
         * Route<Integer> route = search.from(0).longest(stairs).routeTo(n -> n == 4).orElseThrow();
         * List<Integer> states = route.states(); // [0, 1, 2, 3, 4]
         * }</pre>
         */
        public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
            return Route.ofNullable(new LongestRouteSearch<>(start.explore("longest", graph, goal)).route("routeTo"));
        }
    }

    /**
     * The questions about the best of all reachable states, the starts included. Each searches afresh. Scores may be
     * negative. Among endless states, it is sure to end if all but finitely many have a bound below the best score.
     *
     * @param <S> the state
     */
    public static final class BranchAndBound<S> {
        private final Start<S> start;
        private final Graph<S> graph;
        private final ToLongFunction<? super S> bound;

        private BranchAndBound(Start<S> start, Graph<S> graph, ToLongFunction<? super S> bound) {
            this.start = start;
            this.graph = graph;
            this.bound = bound;
        }

        /**
         * Returns the highest score.
         *
         * <pre>{@code
         * Graph<Integer> moves = (n, next) -> Stream.of(n + 7, n * 3).filter(to -> to < 20).forEach(next);
         * long most = search.from(1).branchAndBound(moves, n -> 19).bestScore(n -> n); // 17
         * }</pre>
         *
         * @throws IllegalArgumentException if it meets a score above the bound of its state, or of one before it
         */
        public long bestScore(ToLongFunction<? super S> score) {
            return score.applyAsLong(best("bestScore", score));
        }

        /**
         * Returns a state with the highest score: of several, the first that it finds.
         *
         * <pre>{@code
         * Graph<Integer> moves = (n, next) -> Stream.of(n + 7, n * 3).filter(to -> to < 20).forEach(next);
         * int best = search.from(1).branchAndBound(moves, n -> 9).bestState(n -> n % 10); // 9
         * }</pre>
         *
         * @throws IllegalArgumentException if it meets a score above the bound of its state, or of one before it
         */
        public S bestState(ToLongFunction<? super S> score) {
            return best("bestState", score);
        }

        private S best(String question, ToLongFunction<? super S> score) {
            Progress progress = new Progress(start.total, "branchAndBound");
            return new BestStateSearch<>(progress, graph, bound, score).run(start.starts, question);
        }
    }

    /**
     * The questions about the sequence of states that follows from the start. The states are kept, so no step is taken
     * twice, however many questions are asked. If no state ever repeats, a question about the cycle runs until it is
     * cancelled. Most examples use the sequence 2, 4, 16, 56, 36, 96, 16, 56 and so on.
     *
     * @param <S> the state
     */
    public static final class Iteration<S> {
        private final CycleDetector<S> detector;

        private Iteration(CycleDetector<S> detector) {
            this.detector = detector;
        }

        /**
         * Returns the state after some steps, and takes no more than those. After 0 it is the start.
         *
         * <pre>{@code
         * Start.Iteration<Integer> squares = search.from(2).iterate(n -> n * n % 100);
         * int late = squares.after(1_000_000_000); // 36
         * }</pre>
         *
         * @throws IllegalArgumentException if their number is negative
         */
        public S after(long steps) {
            return detector.after(steps);
        }

        /**
         * Returns the sum of what some steps gain. This is for a value that drifts while all else repeats, as a tower's
         * height does. A state that held the height would never come again, so let it hold only what its step added.
         *
         * <pre>{@code
         * record Top(int shape, int grown) {}
         * var tower = search.from(new Top(0, 0)).iterate(top -> new Top(1 - top.shape(), top.shape() == 0 ? 3 : 1));
         * long height = tower.totalAfter(1_000_000_000_000L, Top::grown); // 2000000000000
         * }</pre>
         *
         * @param gain is given the state after a step, and returns what that step added, which may be negative
         * @throws ArithmeticException if the total does not fit in a {@code long}
         */
        public long totalAfter(long steps, ToLongFunction<? super S> gain) {
            return detector.totalAfter(steps, gain);
        }

        /**
         * Returns the number of steps to the first state that comes again.
         *
         * <pre>{@code
         * Start.Iteration<Integer> squares = search.from(2).iterate(n -> n * n % 100);
         * long steps = squares.cycleStart(); // 2
         * }</pre>
         */
        public long cycleStart() {
            return detector.cycleStart();
        }

        /**
         * Returns the number of steps after which that state comes again: 1 if it no longer changes.
         *
         * <pre>{@code
         * Start.Iteration<Integer> squares = search.from(2).iterate(n -> n * n % 100);
         * long steps = squares.cycleLength(); // 4
         * }</pre>
         */
        public long cycleLength() {
            return detector.cycleLength();
        }
    }
}
