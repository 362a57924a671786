/**
 * Games and recorded searches, for the page and for export as a GIF. Start at {@code PlayService}. Nothing here knows a
 * particular puzzle.
 */
@NullMarked
package dev.tinsel.runner.play;

import org.jspecify.annotations.NullMarked;
