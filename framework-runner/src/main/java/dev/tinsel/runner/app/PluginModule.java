package dev.tinsel.runner.app;

import dagger.Provides;
import dev.tinsel.runner.catalog.Origins;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.project.MavenLibraries;
import dev.tinsel.runner.project.Project;
import dev.tinsel.runner.project.ProjectSettings;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.site.DeadTokens;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.inject.Provider;
import javax.inject.Singleton;

/** Binds where plugins are found and where they run. */
@dagger.Module
interface PluginModule {
    @Provides
    @Singleton
    static Host host(HostFactory hosts, Arguments arguments, Provider<Settings> settings) {
        return new LazyHost(() -> hosts.open(Options.limits(arguments, settings.get())));
    }

    @Provides
    @Singleton
    static ProjectSettings projectSettings(Settings settings, Arguments arguments) {
        return ProjectSettings.of(settings, arguments.get(Options.CLASSPATH));
    }

    @Provides
    @Singleton
    static Project project(
            Workspace workspace,
            ProjectSettings settings,
            WorkspaceInputs inputs,
            SourceCache cache,
            MavenLibraries libraries) {
        return new Project(workspace, settings, inputs, cache, libraries);
    }

    @Provides
    @Singleton
    static Origins origins(
            Workspace workspace,
            Arguments arguments,
            SourceCache sources,
            Project project,
            ProjectSettings ofProject,
            Settings settings) {
        List<Path> folders = new ArrayList<>();
        for (String folder : ofProject.plugins()) {
            // The folder for new days is missing from a clone until it has one.
            boolean isForNewDays = ofProject
                    .newDay()
                    .filter(path -> path.pattern().startsWith(folder))
                    .isPresent();
            if (!isForNewDays && !Files.isDirectory(workspace.resolve(folder))) {
                settings.warn("plugins", "there is no folder " + folder + ".");
            }
            folders.add(workspace.resolve(folder));
        }
        for (String folder : arguments.get(Options.PLUGINS)) {
            folders.add(workspace.resolve(folder));
        }
        return new Origins(workspace, sources, project, folders);
    }

    /** Each round has a component of its own, so that it reads the settings and the plugins anew. */
    @Provides
    static Supplier<Round> rounds(
            Machine machine, Arguments arguments, HostFactory hosts, SourceCache sources, DeadTokens dead) {
        return () -> DaggerCommandComponent.factory()
                .create(machine, arguments, hosts, sources, dead)
                .round();
    }
}
