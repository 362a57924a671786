/** Reads and rewrites class files, with ASM. */
@NullMarked
package dev.tinsel.runner.support.bytecode;

import org.jspecify.annotations.NullMarked;
