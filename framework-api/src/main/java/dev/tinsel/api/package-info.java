/**
 * What a plugin implements ({@link dev.tinsel.api.Puzzle}, {@link dev.tinsel.api.Solver}) and what it is handed
 * ({@link dev.tinsel.api.Input}, {@link dev.tinsel.api.Grid}, {@link dev.tinsel.api.Context}). Nothing takes or returns
 * null.
 *
 * <p>Plugins import this package with a star, so it gains no public top-level type: the name could clash with one that
 * they import in the same way.
 */
@NullMarked
package dev.tinsel.api;

import org.jspecify.annotations.NullMarked;
