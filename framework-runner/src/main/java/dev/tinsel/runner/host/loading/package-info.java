/** Class loaders for jars and projects, and plain or adopted classes made into puzzles. It says why when either fails. */
@NullMarked
package dev.tinsel.runner.host.loading;

import org.jspecify.annotations.NullMarked;
