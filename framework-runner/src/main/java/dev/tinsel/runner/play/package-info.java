/** Games, kept as an input, a part and a list of moves, and their export as an animation. Nothing here knows a puzzle. */
@NullMarked
package dev.tinsel.runner.play;

import org.jspecify.annotations.NullMarked;
