/** {@link dev.tinsel.runner.Tinsel} is the runner's only published class. The packages below this one may change. */
@NullMarked
package dev.tinsel.runner;

import org.jspecify.annotations.NullMarked;
