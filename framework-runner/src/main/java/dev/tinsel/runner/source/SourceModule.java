package dev.tinsel.runner.source;

import dagger.Binds;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.SharedLibraries;
import dev.tinsel.runner.source.maven.ProjectLibraries;

/** Adds days as source files to a round, and the libraries of the user's project. */
@dagger.Module
public abstract class SourceModule {
    @Binds
    @IntoSet
    abstract Engine engine(SourceEngine engine);

    @Binds
    abstract SharedLibraries libraries(ProjectLibraries libraries);
}
