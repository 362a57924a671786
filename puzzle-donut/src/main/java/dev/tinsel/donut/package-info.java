/** 2019 day 20, Donut Maze: walk a ring-shaped maze with portals. Start at {@link dev.tinsel.donut.DonutMaze}. */
@NullMarked
package dev.tinsel.donut;

import org.jspecify.annotations.NullMarked;
