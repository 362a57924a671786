package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.RegisteredPuzzles;
import dev.tinsel.runner.source.methods.PlainClasses;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The jar that a source file was compiled to. It holds puzzles, or plain classes, or for a helper neither.
 *
 * @param day the one that the file's path names, without which no plain class counts
 */
public record CompiledFile(PluginJar jar, @Nullable Day day) implements Loadable {
    /** The entry of the jar that lists its plain classes. */
    static final String PLAIN_CLASSES = "META-INF/tinsel/plain";

    @Override
    public String name() {
        return jar.name();
    }

    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        List<String> puzzles = jar.listed(scratch, PluginJar.SERVICES);
        PluginLoader loader = jar.newLoader(scratch, probes);
        return puzzles.isEmpty() && day != null
                ? new PlainClasses(loader, jar.listed(scratch, PLAIN_CLASSES), day)
                : new RegisteredPuzzles(loader, puzzles, null);
    }
}
