/** A project that was written without Tinsel: its settings, the entry of each day, and the guard that they run under. */
@NullMarked
package dev.tinsel.runner.adopt;

import org.jspecify.annotations.NullMarked;
