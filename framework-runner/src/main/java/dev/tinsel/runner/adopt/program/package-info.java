/** Runs days that print their answers or open their own input, sees what they read, and guards what they could change. */
@NullMarked
package dev.tinsel.runner.adopt.program;

import org.jspecify.annotations.NullMarked;
