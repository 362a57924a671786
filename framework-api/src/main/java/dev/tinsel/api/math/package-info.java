/** Arithmetic that many days need, and that knows nothing of inputs or searches: {@link dev.tinsel.api.math.Range}. */
@NullMarked
package dev.tinsel.api.math;

import org.jspecify.annotations.NullMarked;
