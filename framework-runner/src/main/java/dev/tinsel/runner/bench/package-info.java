/** Warm timing: repeats, when they have settled, and their statistics. */
@NullMarked
package dev.tinsel.runner.bench;

import org.jspecify.annotations.NullMarked;
