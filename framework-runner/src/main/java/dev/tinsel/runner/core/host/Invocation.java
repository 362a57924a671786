package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;
import java.util.function.Function;

/**
 * What the command line says to every round.
 *
 * @param pluginFolders besides those of the workspace
 * @param classPath in place of the setting, unless it is empty
 * @param inputs files, folders or {@code -}, in place of the workspace's inputs
 * @param hostOptions gives them, with the settings where the command line is silent
 */
public record Invocation(
        List<String> pluginFolders,
        List<String> classPath,
        List<String> inputs,
        boolean verbose,
        Function<Settings, HostOptions> hostOptions) {}
