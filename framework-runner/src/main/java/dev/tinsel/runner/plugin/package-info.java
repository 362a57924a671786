/** Turns jars, single source files and the user's own classes into puzzles, and says why when it cannot. */
@NullMarked
package dev.tinsel.runner.plugin;

import org.jspecify.annotations.NullMarked;
