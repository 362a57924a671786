/** What {@code tinsel new} and {@code start} write. The templates are this package's resources. */
@NullMarked
package dev.tinsel.runner.scaffold;

import org.jspecify.annotations.NullMarked;
