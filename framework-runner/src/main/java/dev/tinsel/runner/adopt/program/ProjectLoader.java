package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.terminal.LogLevel;
import java.net.URL;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads the user's project. Its calls of some of the JDK's methods go to {@link JdkStandIns}, and its tests print what they compute. */
final class ProjectLoader extends PluginLoader {
    private final Supplier<@Nullable Solution> solution;

    /** @param solution gives what its classes are, once that is known. Only a {@link ProgramSolution} is guarded. */
    ProjectLoader(List<String> classpath, List<Probe> probes, Supplier<@Nullable Solution> solution) {
        super(classpath, probes, List.of(new ComputedValues(), new StandInRewriter()));
        this.solution = solution;
    }

    /** A lookup may open entries of the class path, and the day must not be thought to have missed those. */
    @Override
    public @Nullable URL findResource(String name) {
        URL exact = Guard.<@Nullable URL>unguarded(() -> super.findResource(name));
        if (name.endsWith(".class") || !(solution.get() instanceof ProgramSolution program)) {
            return exact;
        }
        // The guard searches the project for each file that a folder lacks, so it is asked only if all folders lack it.
        return program.resource(name, exact != null ? exact : super.findResource(name));
    }

    /** A day that prints may do so through its own logging, which then wins over Tinsel's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("org.slf4j.")
                || !(solution.get() instanceof ProgramSolution)
                || findResource("org/slf4j/Logger.class") == null) {
            return super.loadClass(name, resolve);
        }
        LogLevel.leaveToOtherCopy();
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
