/** The only way to standard output and error. All text passes through here, so none reaches the user raw. */
@NullMarked
package dev.tinsel.runner.support.terminal;

import org.jspecify.annotations.NullMarked;
