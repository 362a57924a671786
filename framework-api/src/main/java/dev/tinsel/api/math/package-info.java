/**
 * {@link Range}, a run of whole numbers.
 *
 * <p>Plugins import this package with a star, so it gains no public top-level type: the name could clash with one that
 * they import in the same way.
 */
@NullMarked
package dev.tinsel.api.math;

import org.jspecify.annotations.NullMarked;
