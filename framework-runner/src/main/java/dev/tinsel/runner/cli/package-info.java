/**
 * The commands: each reads its arguments, calls one service and hands the result to a report. They are declared in code,
 * not annotations, which picocli would read by reflection at every start.
 */
@NullMarked
package dev.tinsel.runner.cli;

import org.jspecify.annotations.NullMarked;
