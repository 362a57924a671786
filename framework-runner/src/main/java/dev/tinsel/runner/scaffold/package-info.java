/** What {@code tinsel new} writes. The templates are this package's resources. */
@NullMarked
package dev.tinsel.runner.scaffold;

import org.jspecify.annotations.NullMarked;
