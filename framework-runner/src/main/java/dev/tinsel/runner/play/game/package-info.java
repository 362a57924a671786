/** Plays a puzzle's view, in the JVM of the plugin. */
@NullMarked
package dev.tinsel.runner.play.game;

import org.jspecify.annotations.NullMarked;
