/** Notices saves, and repeats a run at each of them. */
@NullMarked
package dev.tinsel.runner.watch;

import org.jspecify.annotations.NullMarked;
