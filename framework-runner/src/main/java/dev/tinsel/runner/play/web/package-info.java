/** The loopback server behind {@code tinsel play}. Its page, in this package's resources, serves any puzzle. */
@NullMarked
package dev.tinsel.runner.play.web;

import org.jspecify.annotations.NullMarked;
