package dev.tinsel.runner.host.worker;

import dagger.BindsInstance;
import dagger.Component;
import dagger.Provides;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.host.local.PluginStreams;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** Wires the worker: the local host with the runner's clock, and no input providers. */
@Component(modules = WorkerComponent.Bindings.class)
interface WorkerComponent {
    Host host();

    @Component.Factory
    interface Factory {
        WorkerComponent create(@BindsInstance Path scratch, @BindsInstance Limits limits, @BindsInstance Ticker ticker);
    }

    @dagger.Module
    interface Bindings {
        @Provides
        static Host host(Path scratch, Ticker ticker, Limits limits) {
            OutputStream prints = new FileOutputStream(FileDescriptor.err);
            return new LocalHost(
                    new IsolatedPlugins(scratch), ticker, limits.timeoutMillis(), () -> PluginStreams.install(prints));
        }
    }
}
