/** The state with the highest score, by branch and bound. */
@NullMarked
package dev.tinsel.api.internal.best;

import org.jspecify.annotations.NullMarked;
