/** How the rounds of a watch are shown: on one screen, or in lines. */
@NullMarked
package dev.tinsel.runner.watch.screen;

import org.jspecify.annotations.NullMarked;
