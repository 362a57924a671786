package dev.tinsel.runner.project;

import java.nio.file.Path;
import java.util.List;

/**
 * What Maven got of a pom's libraries.
 *
 * @param missing a sentence that says what it did not get, or empty
 */
record Libraries(List<Path> jars, String missing) {}
