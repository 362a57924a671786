/** Days as {@code .java} files, which are compiled when they are wanted. */
@NullMarked
package dev.tinsel.runner.source;

import org.jspecify.annotations.NullMarked;
