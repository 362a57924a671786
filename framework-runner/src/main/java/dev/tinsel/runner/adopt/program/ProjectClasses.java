package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.RegisteredPuzzles;
import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The class path of the user's project, with the puzzles that it has registered.
 *
 * @param hasAdoptedDays whether the same worker is likely to run an {@link AdoptedDay} next
 */
public record ProjectClasses(String name, List<String> classpath, boolean hasAdoptedDays) implements Loadable {
    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        Set<String> registered = new LinkedHashSet<>();
        for (String entry : classpath) {
            try {
                registered.addAll(PluginJar.listedIn(Path.of(entry), PluginJar.SERVICES));
            } catch (IOException e) {
                throw new PluginException(UserError.cannot("read", entry, e).text()
                        + " Build the project, or correct the classpath setting.");
            }
        }
        return new RegisteredPuzzles(newLoader(probes), List.copyOf(registered), null);
    }

    public PluginLoader newLoader(List<Probe> probes) {
        return new ProjectLoader(classpath, probes, () -> null);
    }

    @Override
    public Optional<String> agent() {
        return hasAdoptedDays ? AdoptedDay.AGENT : Optional.empty();
    }
}
