/** Where things are on the user's machine: the workspace and its settings, the cache, and safe ways to write. */
@NullMarked
package dev.tinsel.runner.support.workspace;

import org.jspecify.annotations.NullMarked;
