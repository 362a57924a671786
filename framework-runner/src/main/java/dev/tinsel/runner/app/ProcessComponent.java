package dev.tinsel.runner.app;

import dagger.Component;
import dev.tinsel.runner.core.ProcessModule;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.source.compile.SourceCache;
import javax.inject.Singleton;

/** The Dagger component of the process. What it holds outlives each {@link RoundComponent}. */
@Singleton
@Component(modules = ProcessModule.class)
interface ProcessComponent {
    static ProcessComponent of(ProcessModule module) {
        return DaggerProcessComponent.builder().processModule(module).build();
    }

    RoundComponent.Factory rounds();

    HostFactory hosts();

    SourceCache sources();
}
