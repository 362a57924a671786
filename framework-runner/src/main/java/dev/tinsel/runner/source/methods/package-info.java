/** Calls the methods of plain classes: finds them, fills their parameters, and turns their results into answers. */
@NullMarked
package dev.tinsel.runner.source.methods;

import org.jspecify.annotations.NullMarked;
