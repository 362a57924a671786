package dev.tinsel.runner.worker;

import dagger.BindsInstance;
import dagger.Component;
import dagger.Provides;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.LocalHost;
import dev.tinsel.runner.plugin.IsolatedPlugins;
import dev.tinsel.runner.timing.Ticker;
import java.nio.file.Path;

/** Wires the worker: the in-process host, and no input providers. */
@Component(modules = WorkerComponent.Bindings.class)
interface WorkerComponent {
    Host host();

    @Component.Factory
    interface Factory {
        WorkerComponent create(@BindsInstance Path scratch, @BindsInstance Limits limits);
    }

    @dagger.Module
    interface Bindings {
        @Provides
        static Ticker ticker() {
            return System::nanoTime;
        }

        @Provides
        static Host host(Path scratch, Ticker ticker, Limits limits) {
            return new LocalHost(new IsolatedPlugins(scratch), ticker, limits.timeoutMillis());
        }
    }
}
