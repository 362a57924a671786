/** Cycle detection for a function that is applied again and again. */
@NullMarked
package dev.tinsel.api.internal.cycle;

import org.jspecify.annotations.NullMarked;
