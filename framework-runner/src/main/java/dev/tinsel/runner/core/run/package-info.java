/** Solves what was selected, judges the answers, and decides which may be recorded or sent. It prints nothing. */
@NullMarked
package dev.tinsel.runner.core.run;

import org.jspecify.annotations.NullMarked;
