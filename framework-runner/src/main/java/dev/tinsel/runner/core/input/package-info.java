/** Where inputs come from: the command line, the workspace, a plugin's sample, and example files. */
@NullMarked
package dev.tinsel.runner.core.input;

import org.jspecify.annotations.NullMarked;
