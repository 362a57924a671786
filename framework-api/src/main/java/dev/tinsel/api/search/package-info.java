/**
 * The search kernel. A search reads as start, method, question, and begins at {@link dev.tinsel.api.search.Search}.
 *
 * <p>Costs are non-negative {@code long}s: a negative one is an {@link java.lang.IllegalArgumentException}, and
 * overflow an {@link java.lang.ArithmeticException}. An empty result always means that the goal is proved unreachable;
 * a cancelled search throws {@link java.util.concurrent.CancellationException}.
 *
 * <table class="striped">
 *   <caption>The classes, by method</caption>
 *   <tr><th>Method<th>Its start, graph and questions<th>Behind them, not public
 *   <tr><td>bfs, dijkstra, aStar
 *       <td>Start, Graph, WeightedGraph, Routes, Route, BestRoutes
 *       <td>Exploration is the loop; its Order is BreadthFirst, or CheapestFirst on a Calendar and a Heap. Predecessors
 *           keeps all best routes.
 *   <tr><td>the same, packed
 *       <td>PackedStart, PackedGraph, PackedWeightedGraph, PackedRoutes
 *       <td>The same loop, with a PackedNumbering.
 *   <tr><td>components<td>Start<td>Components, on a Survey, which holds a whole graph as an Adjacency.
 *   <tr><td>acyclic<td>Start.Acyclic<td>Topological, on a Survey.
 *   <tr><td>longest
 *       <td>Start.Longest
 *       <td>LongestSearch splits the Corridors of a Survey into Tangles. Each gets a TangleSearch, pruned by Prospects.
 *   <tr><td>iterate<td>Start.Iteration<td>Orbit.
 *   <tr><td>levels<td>Start, LevelGraph, LevelRoutes, OnLevel<td>LevelSearch, with a PairNumbering.
 *   <tr><td>flood<td>MarksStart, MarkDistances<td>Flood, through the Passages of a grid.
 *   <tr><td>frontier<td>TimedStart, Drift, DriftRoutes
 *       <td>Frontier, on the Course and Lanes of a drift, made of Bits and ColumnBits.
 *   <tr><td>all
 *       <td>Search
 *       <td>Tally counts, cancels and traces. Costs and OneThread name misuse. Capacity and Pages grow arrays.
 *   <tr><td>all over objects
 *       <td>
 *       <td>Numbering gives states their ids, through an ObjectTable or a Packer. That reads a state into a Layout with
 *           a KeyReader, and looks the key up in a KeyTable. A record's Shape, checked by RecordMethods, has a
 *           ReflectiveReader and later a CompiledReader.
 * </table>
 *
 * <p>Plugins import this package with a star, so a new public type is nested in an old one: a top-level name could
 * clash with one that they import in the same way.
 */
@NullMarked
package dev.tinsel.api.search;

import org.jspecify.annotations.NullMarked;
