/** How to run one adopted day: what to call, and where. These records travel from the runner to its worker. */
@NullMarked
package dev.tinsel.runner.adopt.recipe;

import org.jspecify.annotations.NullMarked;
