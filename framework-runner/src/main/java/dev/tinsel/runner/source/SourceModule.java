package dev.tinsel.runner.source;

import dagger.Binds;
import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.SharedLibraries;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import dev.tinsel.runner.support.workspace.SettingNames;
import java.util.Set;

/** Adds days as source files to a round, and the libraries of the user's project. */
@dagger.Module
public abstract class SourceModule {
    @Binds
    @IntoSet
    abstract Engine engine(SourceEngine engine);

    @Binds
    abstract SharedLibraries libraries(ProjectLibraries libraries);

    @Provides
    @ElementsIntoSet
    @SettingNames
    static Set<String> settingNames() {
        return Set.of("classpath", "new", "sources", "wrapping");
    }
}
