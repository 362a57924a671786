package dev.tinsel.runner.core;

import dagger.Binds;
import dagger.BindsOptionalOf;
import dagger.Provides;
import dagger.multibindings.ElementsIntoSet;
import dagger.multibindings.IntKey;
import dagger.multibindings.IntoMap;
import dagger.multibindings.IntoSet;
import dagger.multibindings.Multibinds;
import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.JarEngine;
import dev.tinsel.runner.core.catalog.Origins;
import dev.tinsel.runner.core.catalog.SharedLibraries;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.core.input.GivenInputs;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.core.input.SampleInputs;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.Veto;
import dev.tinsel.runner.support.terminal.LogLevel;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.SettingNames;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.Set;
import javax.inject.Provider;
import org.slf4j.Logger;

/** Binds the core of a round: the settings, the host, the engine for jars, and the usual input providers. */
@dagger.Module
public abstract class RoundModule {
    @Provides
    @PerRound
    static Settings settings(
            Workspace workspace, Environment environment, Terminal terminal, @SettingNames Set<String> names) {
        Settings settings = Settings.read(workspace, environment, terminal::warn);
        settings.dropAllBut(names);
        return settings;
    }

    @Provides
    @ElementsIntoSet
    @SettingNames
    static Set<String> settingNames() {
        return Set.of("hide", "inputs", "plugins");
    }

    @Provides
    static Logger log(Invocation invocation) {
        return LogLevel.runnerLog(invocation.verbose());
    }

    @Provides
    @PerRound
    static Host host(HostFactory hosts, Provider<HostOptions> options) {
        return new LazyHost(() -> hosts.open(options.get()));
    }

    @Provides
    static HostOptions hostOptions(Invocation invocation, Settings settings) {
        return invocation.hostOptions().apply(settings);
    }

    @Binds
    @IntoSet
    abstract Engine jars(JarEngine engine);

    @BindsOptionalOf
    abstract SharedLibraries libraries();

    @BindsOptionalOf
    abstract Remedies remedies();

    @Multibinds
    abstract Set<Veto> vetoes();

    @Provides
    @PerRound
    static WorkspaceInputs workspaceInputs(Workspace workspace, Settings settings, Provider<Origins> origins) {
        return new WorkspaceInputs(workspace, settings, () -> origins.get().usersYears());
    }

    @Binds
    @IntoMap
    @IntKey(InputProvider.GIVEN)
    abstract InputProvider given(GivenInputs inputs);

    @Binds
    @IntoMap
    @IntKey(InputProvider.WORKSPACE)
    abstract InputProvider own(WorkspaceInputs inputs);

    @Binds
    @IntoMap
    @IntKey(InputProvider.SAMPLE)
    abstract InputProvider sample(SampleInputs inputs);
}
