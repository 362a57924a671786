/**
 * The search kernel. A search is written as start, method, question, and begins at {@link Search}:
 *
 * <pre>{@code
 * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
 * OptionalLong fewest = search
 *         .from(1)                // the start
 *         .bfs(moves)             // the method
 *         .costTo(n -> n == 100); // OptionalLong[7]
 * }</pre>
 *
 * <p>In the examples, {@code search} is {@code context.search()}, and a comment after a statement shows its value.
 *
 * <p>Costs are non-negative {@code long}s: a negative one is an {@link IllegalArgumentException}, and overflow an
 * {@link ArithmeticException}. An empty result always means that the goal is proved unreachable. A cancelled search
 * throws {@link java.util.concurrent.CancellationException}.
 *
 * <table class="striped">
 *   <caption>Where each method and its questions are</caption>
 *   <tr><th>Method<th>Declared in<th>Questions in
 *   <tr><td>bfs, dijkstra, aStar<td>{@link Start}<td>{@link Routes}
 *   <tr><td>the same, for packed states<td>{@link PackedStart}<td>{@link PackedRoutes}
 *   <tr><td>components<td>{@link Start}<td>none: it returns the sets
 *   <tr><td>acyclic<td>{@link Start}<td>{@link Start.Acyclic}
 *   <tr><td>longest<td>{@link Start}<td>{@link Start.Longest}
 *   <tr><td>branchAndBound<td>{@link Start}<td>{@link Start.BranchAndBound}
 *   <tr><td>iterate<td>{@link Start}<td>{@link Start.Iteration}
 *   <tr><td>levels<td>{@link Start}<td>{@link LevelRoutes}
 *   <tr><td>flood<td>{@link MarksStart}<td>{@link MarkDistances}
 *   <tr><td>frontier<td>{@link TimedStart}<td>{@link DriftRoutes}
 * </table>
 *
 * <p>Plugins import this package with a star, so a new public type is nested in an old one: a top-level name could
 * clash with one that they import in the same way.
 */
@NullMarked
package dev.tinsel.api.search;

import org.jspecify.annotations.NullMarked;
