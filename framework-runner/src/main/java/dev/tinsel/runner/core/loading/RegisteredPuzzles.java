package dev.tinsel.runner.core.loading;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Solution;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The puzzles that a services file lists, which {@link ServiceLoader} makes. */
public final class RegisteredPuzzles extends ListedClasses {
    private final @Nullable Path jar;

    /**
     * Makes none of them yet.
     *
     * @param jar the one that they lie in, if it is to be checked against this Tinsel's API
     */
    public RegisteredPuzzles(PluginLoader loader, List<String> classNames, @Nullable Path jar) {
        super(loader, classNames, null);
        this.jar = jar;
    }

    @Override
    protected Solution make(PluginLoader loader, String className) {
        if (jar != null) {
            ApiCheck.requireKnownApi(jar, className);
        }
        try {
            Class.forName(className, false, loader);
        } catch (ClassNotFoundException e) {
            throw new PluginException("The services file lists " + className
                    + ", but that class is missing. Build the plugin again from clean, or correct the file.");
        }
        try {
            return new PuzzleSolution(ServiceLoader.load(Puzzle.class, new OneProvider(loader, className))
                    .iterator()
                    .next());
        } catch (ServiceConfigurationError e) {
            if (e.getCause() == null || e.getCause() instanceof ReflectiveOperationException) {
                throw new PluginException(className + " must be a public class that implements Puzzle and has a"
                        + " public constructor without arguments. Change it and build again.");
            }
            // The host reports the cause of this, which is what the puzzle's constructor threw.
            throw new ExceptionInInitializerError(e.getCause());
        }
    }
}
