/** The plugin runner: it finds jars, gives each puzzle its input, times it, judges the answer and shows a table. */
@NullMarked
package dev.tinsel.runner.core;

import org.jspecify.annotations.NullMarked;
