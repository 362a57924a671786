/** Records the kernel's searches, within bounds, while a plugin runs. It lives in the JVM of the plugin. */
@NullMarked
package dev.tinsel.runner.host.trace;

import org.jspecify.annotations.NullMarked;
