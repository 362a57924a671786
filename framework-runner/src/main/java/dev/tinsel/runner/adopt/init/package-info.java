/**
 * Proposes a project's settings from the names of its files, and runs none of it. {@link
 * dev.tinsel.runner.adopt.init.SettingsProposer} leads. How a day is entered is left to the runner.
 */
@NullMarked
package dev.tinsel.runner.adopt.init;

import org.jspecify.annotations.NullMarked;
