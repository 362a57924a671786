/**
 * Breadth-first search, Dijkstra's algorithm, A* and the search across levels. They share the loop in {@link
 * ShortestRouteSearch}, whose subclasses supply the states and whose {@link ExpansionOrder} supplies the queue.
 */
@NullMarked
package dev.tinsel.api.internal.shortest;

import org.jspecify.annotations.NullMarked;
