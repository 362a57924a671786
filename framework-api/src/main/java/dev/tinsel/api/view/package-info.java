/**
 * What a puzzle offers to be played and watched: scenes, their moves, and frames that hold no colours or markup.
 */
@NullMarked
package dev.tinsel.api.view;

import org.jspecify.annotations.NullMarked;
