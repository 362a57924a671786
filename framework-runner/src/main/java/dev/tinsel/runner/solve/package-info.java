/** What the commands do with puzzles: find, select, run, verify, benchmark and submit them. Results are plain records. */
@NullMarked
package dev.tinsel.runner.solve;

import org.jspecify.annotations.NullMarked;
