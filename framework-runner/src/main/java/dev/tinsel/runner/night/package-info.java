/** {@code tinsel start}: the event loop of a puzzle night, and the examples that it guesses from the puzzle's page. */
@NullMarked
package dev.tinsel.runner.night;

import org.jspecify.annotations.NullMarked;
