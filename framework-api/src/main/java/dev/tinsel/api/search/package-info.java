/**
 * The search kernel. A search reads as start, method, question, and begins at {@link dev.tinsel.api.search.Search}.
 *
 * <p>Costs are non-negative {@code long}s: a negative one is an {@link java.lang.IllegalArgumentException}, and
 * overflow an {@link java.lang.ArithmeticException}. An empty result always means that the goal is proved unreachable;
 * a cancelled search throws {@link java.util.concurrent.CancellationException}.
 */
@NullMarked
package dev.tinsel.api.search;

import org.jspecify.annotations.NullMarked;
