/** Solves what was selected, once or at each save. It tells a listener what happens, and prints nothing. */
@NullMarked
package dev.tinsel.runner.run;

import org.jspecify.annotations.NullMarked;
