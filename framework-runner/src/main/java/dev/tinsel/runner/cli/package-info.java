/**
 * A class for each command, injected with what it uses. Options are declared in code, not in annotations, which picocli
 * would read by reflection at every start.
 */
@NullMarked
package dev.tinsel.runner.cli;

import org.jspecify.annotations.NullMarked;
