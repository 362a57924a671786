/** The host in a JVM of its own, which the runner can kill: both ends of it, and the channel between them. */
@NullMarked
package dev.tinsel.runner.core.worker;

import org.jspecify.annotations.NullMarked;
