package dev.tinsel.runner.app;

import dagger.Provides;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.input.GivenInputs;
import dev.tinsel.runner.input.InputProvider;
import dev.tinsel.runner.input.SampleInputs;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.project.ProjectSettings;
import dev.tinsel.runner.site.SiteInputs;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.inject.Provider;
import javax.inject.Singleton;

/** Binds the input providers, in the order in which they are asked. */
@dagger.Module
interface InputModule {
    @Provides
    @Singleton
    static WorkspaceInputs ownInputs(
            Workspace workspace, Settings settings, Provider<ProjectSettings> project, Provider<Discovery> discovery) {
        return new WorkspaceInputs(workspace, settings, () -> {
            Set<Integer> named = project.get().namedYears();
            return named.isEmpty() ? discovery.get().usersYears() : named;
        });
    }

    @Provides
    @Singleton
    static List<InputProvider> providers(
            Machine machine, Arguments arguments, WorkspaceInputs own, Provider<SiteInputs> site) {
        List<InputProvider> providers = new ArrayList<>();
        providers.add(new GivenInputs(
                machine.workspace(),
                arguments.get(Options.INPUT),
                machine.terminal().in()));
        providers.add(own);
        if (arguments.get(Options.FETCH)) {
            providers.add(site.get());
        }
        providers.add(new SampleInputs());
        return providers;
    }
}
