/** Records the kernel's searches, within bounds, and puts them into words. The recording runs in the JVM of the plugin. */
@NullMarked
package dev.tinsel.runner.play.trace;

import org.jspecify.annotations.NullMarked;
