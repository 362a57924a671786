/**
 * What the page shows, and its export as a GIF: games, kept as an input, a part and a list of moves; and the searches of a part, laid out on a map. Nothing here knows a puzzle.
 */
@NullMarked
package dev.tinsel.runner.play;

import org.jspecify.annotations.NullMarked;
