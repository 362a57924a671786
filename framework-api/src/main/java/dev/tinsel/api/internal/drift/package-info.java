/**
 * The quickest route through obstacles that drift and wrap, by a bit-parallel breadth-first search. Start reading at
 * {@link Crossing}, then {@link Frontier}.
 */
@NullMarked
package dev.tinsel.api.internal.drift;

import org.jspecify.annotations.NullMarked;
