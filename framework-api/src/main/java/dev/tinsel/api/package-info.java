/**
 * What a plugin implements ({@link dev.tinsel.api.Puzzle}, {@link dev.tinsel.api.Solver}) and what it is handed
 * ({@link dev.tinsel.api.Input}, {@link dev.tinsel.api.Context}). Nothing takes or returns null.
 */
@NullMarked
package dev.tinsel.api;

import org.jspecify.annotations.NullMarked;
