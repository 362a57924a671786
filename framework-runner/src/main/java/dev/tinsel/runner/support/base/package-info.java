/** The few values that all packages share: days and their calendar, clocks, letter pictures, and the error that a user can mend. */
@NullMarked
package dev.tinsel.runner.support.base;

import org.jspecify.annotations.NullMarked;
