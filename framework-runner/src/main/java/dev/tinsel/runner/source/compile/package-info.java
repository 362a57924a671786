/** Turns source files into cached classes, with the JDK's compiler. */
@NullMarked
package dev.tinsel.runner.source.compile;

import org.jspecify.annotations.NullMarked;
