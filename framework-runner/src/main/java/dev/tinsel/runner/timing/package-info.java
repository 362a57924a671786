/** Clocks and statistics. Nothing here knows what is being timed. */
@NullMarked
package dev.tinsel.runner.timing;

import org.jspecify.annotations.NullMarked;
