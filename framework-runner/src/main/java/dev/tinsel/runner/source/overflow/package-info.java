/** The check that warns where arithmetic wraps. */
@NullMarked
package dev.tinsel.runner.source.overflow;

import org.jspecify.annotations.NullMarked;
