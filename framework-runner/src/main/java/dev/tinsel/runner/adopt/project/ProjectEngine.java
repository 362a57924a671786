package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.inject.Inject;
import javax.inject.Provider;

/** Finds the user's own project, if the settings name any classes or days. */
public final class ProjectEngine implements Engine {
    private final ProjectSettings settings;
    private final ProjectLibraries libraries;
    private final Provider<Project> project;

    @Inject
    ProjectEngine(ProjectSettings settings, ProjectLibraries libraries, Provider<Project> project) {
        this.settings = settings;
        this.libraries = libraries;
        this.project = project;
    }

    @Override
    public List<Origin> origins() {
        return libraries.built().paths().isEmpty() && settings.solutions().isEmpty()
                ? List.of()
                : List.of(project.get());
    }

    @Override
    public String sourceStamp() {
        return settings.solutions().isEmpty() ? "" : project.get().daysStamp();
    }

    @Override
    public List<Path> builtPaths() {
        return settings.solutions().isEmpty() ? List.of() : project.get().builtDayFolders();
    }

    @Override
    public Set<Integer> declaredYears() {
        return settings.solutions().stream()
                .map(Notation::year)
                .filter(year -> year != 0)
                .collect(Collectors.toSet());
    }
}
