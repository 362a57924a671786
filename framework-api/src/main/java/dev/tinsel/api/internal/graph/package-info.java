/**
 * The algorithms that need a whole graph before they can answer: connected components and topological sorting. They
 * work on a {@link ReachableGraph}.
 */
@NullMarked
package dev.tinsel.api.internal.graph;

import org.jspecify.annotations.NullMarked;
