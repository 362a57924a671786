package dev.tinsel.runner.app;

import dagger.BindsInstance;
import dagger.Component;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.cli.Session;
import javax.inject.Singleton;

/** The graph of one {@link Session}. */
@Singleton
@Component(modules = {MachineModule.class, PluginModule.class, InputModule.class})
public interface SessionComponent extends Session {
    static Session open(Machine machine, Options options, Hosts hosts) {
        return DaggerSessionComponent.factory().create(machine, options, hosts);
    }

    /** What a session starts from. */
    @Component.Factory
    interface Factory {
        SessionComponent create(
                @BindsInstance Machine machine, @BindsInstance Options options, @BindsInstance Hosts hosts);
    }
}
