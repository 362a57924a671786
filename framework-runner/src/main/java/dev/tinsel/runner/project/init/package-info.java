/**
 * Reads a project, without running any of it, to propose its settings. {@link dev.tinsel.runner.adopt.SettingsProposer} leads:
 * files become a codebase, each day gets an entrance and an input, and those are put as few patterns.
 */
@NullMarked
package dev.tinsel.runner.project.init;

import org.jspecify.annotations.NullMarked;
