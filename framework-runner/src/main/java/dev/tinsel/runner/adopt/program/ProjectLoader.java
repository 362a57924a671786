package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.loading.PluginLoader;
import java.net.URL;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads the user's project. Its calls of some of the JDK's methods go to {@link JdkStandIns}, and its tests print what they compute. */
final class ProjectLoader extends PluginLoader {
    /** Sees the resources that a guarded day asks for. */
    interface ResourceHook {
        /** Returns what the day gets, given what its class path has. */
        @Nullable
        URL resolve(String name, @Nullable URL found);
    }

    private final Supplier<@Nullable ResourceHook> hook;

    /** @param hook gives null for classes that are not guarded, such as a {@code Puzzle}'s */
    ProjectLoader(List<String> classpath, List<Probe> probes, Supplier<@Nullable ResourceHook> hook) {
        super(classpath, probes, List.of(new ComputedValues(), new StandInRewriter()));
        this.hook = hook;
    }

    @Override
    public @Nullable URL findResource(String name) {
        ResourceHook resources = name.endsWith(".class") ? null : hook.get();
        if (resources == null) {
            return super.findResource(name);
        }
        // The guard searches the project for each file that a folder lacks, so it is asked only if all folders lack it.
        URL exact = Guard.<@Nullable URL>unguarded(() -> super.findResource(name));
        return resources.resolve(name, exact != null ? exact : super.findResource(name));
    }

    /** A day that prints may do so through its own logging, which then wins over Tinsel's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("org.slf4j.") || hook.get() == null || findResource("org/slf4j/Logger.class") == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
