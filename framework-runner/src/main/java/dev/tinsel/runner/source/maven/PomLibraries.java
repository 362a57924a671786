package dev.tinsel.runner.source.maven;

import java.nio.file.Path;
import java.util.List;

/**
 * What Maven got of a pom's libraries.
 *
 * @param missing a sentence that says what it did not get, or empty
 */
record PomLibraries(List<Path> jars, String missing) {}
