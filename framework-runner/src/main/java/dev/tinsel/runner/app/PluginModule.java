package dev.tinsel.runner.app;

import dagger.Provides;
import dev.tinsel.runner.cli.Cleanup;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.plugin.SourceCache;
import dev.tinsel.runner.plugin.SourceFinder;
import dev.tinsel.runner.workspace.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Singleton;
import org.slf4j.Logger;

/** Binds where plugins are found and where they run. */
@dagger.Module
interface PluginModule {
    @Provides
    @Singleton
    static Host host(Hosts hosts, Options options, Settings settings, Logger log, Cleanup cleanup) {
        Host host = hosts.open(options, options.limits(settings), log);
        cleanup.add(host::close);
        return host;
    }

    @Provides
    @Singleton
    static SourceFinder sources(Machine machine, Options options, Settings settings, Cleanup cleanup) {
        SourceCache cache = new SourceCache(machine.environment(), machine.terminal());
        cleanup.add(cache::close);
        List<Path> folders = new ArrayList<>();
        for (String folder : options.pluginFolders()) {
            folders.add(machine.workspace().resolve(folder));
        }
        List<String> classpath = options.classpath().isEmpty() ? settings.list("classpath") : options.classpath();
        return new SourceFinder(machine.workspace(), cache, folders, classpath, settings.list("solutions"));
    }
}
