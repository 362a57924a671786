/** The libraries of the user's pom, as Maven lists them. */
@NullMarked
package dev.tinsel.runner.source.maven;

import org.jspecify.annotations.NullMarked;
