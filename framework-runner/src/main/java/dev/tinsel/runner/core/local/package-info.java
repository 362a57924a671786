/** The host in the current JVM, be it a worker's or the runner's. It calls plugins, times them and words their faults. */
@NullMarked
package dev.tinsel.runner.core.local;

import org.jspecify.annotations.NullMarked;
