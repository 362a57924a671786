package dev.tinsel.runner.plugin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one class loader loads.
 *
 * @param name what the user knows it by; no two sources of a run share one
 * @param jar the plugin's jar, or null for the user's project
 * @param classpath the project's folders and jars
 * @param solutions patterns for the names of plain classes to adopt
 */
public record Source(String name, @Nullable String jar, List<String> classpath, List<String> solutions) {}
