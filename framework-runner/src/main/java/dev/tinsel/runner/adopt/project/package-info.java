/** The user's own project: its settings, the {@code solutions} notation, and the days that those name. */
@NullMarked
package dev.tinsel.runner.adopt.project;

import org.jspecify.annotations.NullMarked;
