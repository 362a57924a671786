/**
 * Chooses how to enter an adopted day, from its loaded classes and without running them. {@link
 * dev.tinsel.runner.host.choice.EntryChooser} has the order of choice.
 */
@NullMarked
package dev.tinsel.runner.host.choice;

import org.jspecify.annotations.NullMarked;
