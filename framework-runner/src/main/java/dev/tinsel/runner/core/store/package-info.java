/** The files that a workspace keeps for good: known answers, and what the site said of submitted ones. */
@NullMarked
package dev.tinsel.runner.core.store;

import org.jspecify.annotations.NullMarked;
