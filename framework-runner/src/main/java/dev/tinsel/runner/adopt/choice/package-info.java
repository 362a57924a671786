/**
 * Chooses how to enter an adopted day, from its loaded classes and without running them. {@link
 * dev.tinsel.runner.adopt.choice.EntryChooser} has the order of choice.
 */
@NullMarked
package dev.tinsel.runner.adopt.choice;

import org.jspecify.annotations.NullMarked;
