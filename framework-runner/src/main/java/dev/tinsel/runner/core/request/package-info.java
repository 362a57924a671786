/** What the core asks of a plugin. Each request is made in the runner and served in the plugin's JVM. */
@NullMarked
package dev.tinsel.runner.core.request;

import org.jspecify.annotations.NullMarked;
