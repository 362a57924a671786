/** Tables, numbers and JSON as text, whatever they are about. */
@NullMarked
package dev.tinsel.runner.support.format;

import org.jspecify.annotations.NullMarked;
