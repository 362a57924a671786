/**
 * Reads a project, without running any of it, to propose its settings. {@link dev.tinsel.runner.adopt.Survey} leads:
 * files become a codebase, each day gets an entrance and an input, and those are put as few patterns.
 */
@NullMarked
package dev.tinsel.runner.adopt;

import org.jspecify.annotations.NullMarked;
