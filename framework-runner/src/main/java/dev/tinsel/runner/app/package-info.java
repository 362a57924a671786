/** The entry point, and the Dagger component that wires the other packages together. */
@NullMarked
package dev.tinsel.runner.app;

import org.jspecify.annotations.NullMarked;
