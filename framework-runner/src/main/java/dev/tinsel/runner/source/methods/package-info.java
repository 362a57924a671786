/** Calls the methods of plain classes: finds them, fills their parameters, turns their results into answers, and checks what the parts share. */
@NullMarked
package dev.tinsel.runner.source.methods;

import org.jspecify.annotations.NullMarked;
