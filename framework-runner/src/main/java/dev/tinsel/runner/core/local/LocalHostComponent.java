package dev.tinsel.runner.core.local;

import dagger.BindsInstance;
import dagger.Component;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Path;

/** The Dagger component of a host that calls plugins in this JVM. A worker has no other. */
@Component
public interface LocalHostComponent {
    /** Makes a host that keeps its files in a folder, and removes that when it is closed. */
    static Host open(Ticker ticker, HostOptions options, SharedJvm jvm, Path scratch) {
        return DaggerLocalHostComponent.factory()
                .create(ticker, options, jvm, scratch)
                .host();
    }

    /** Makes a host with a temporary folder of its own. */
    static Host open(Ticker ticker, HostOptions options, SharedJvm jvm) {
        try {
            return open(ticker, options, jvm, Scratch.create(Scratch.systemFolder()));
        } catch (IOException e) {
            throw UserError.cannot("make a folder in", Scratch.systemFolder(), e);
        }
    }

    LocalHost host();

    /** What the host is made from. */
    @Component.Factory
    interface Factory {
        LocalHostComponent create(
                @BindsInstance Ticker ticker,
                @BindsInstance HostOptions options,
                @BindsInstance SharedJvm jvm,
                @BindsInstance Path scratch);
    }
}
