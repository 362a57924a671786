/** Which puzzles exist, and which a NAME means. Days are remembered, so that only the selected ones are loaded. */
@NullMarked
package dev.tinsel.runner.core.catalog;

import org.jspecify.annotations.NullMarked;
