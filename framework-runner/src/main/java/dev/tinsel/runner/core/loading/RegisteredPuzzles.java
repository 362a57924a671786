package dev.tinsel.runner.core.loading;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The puzzles that a services file lists, which {@link ServiceLoader} makes. */
public final class RegisteredPuzzles implements LoadedSource {
    private final PluginLoader loader;
    private final List<String> classNames;
    private final @Nullable Path jar;
    private final Map<String, Solution> made = new ConcurrentHashMap<>();

    /**
     * Makes none of them yet.
     *
     * @param jar the one that they lie in, if it is to be checked against this Tinsel's API
     */
    public RegisteredPuzzles(PluginLoader loader, List<String> classNames, @Nullable Path jar) {
        this.loader = loader;
        this.classNames = classNames;
        this.jar = jar;
    }

    @Override
    public List<Reply.Found> scan() {
        List<Reply.Found> found = new ArrayList<>();
        for (String name : classNames) {
            found.add(new Reply.Found(name, null));
        }
        return found;
    }

    @Override
    public Solution solution(String className) {
        loader.enter();
        Solution solution = made.get(className);
        if (solution == null) {
            solution = new PuzzleSolution(make(className));
            made.put(className, solution);
        }
        return solution;
    }

    @Override
    public void close() {
        loader.close();
    }

    private Puzzle make(String className) {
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
            return ServiceLoader.load(Puzzle.class, new OneProvider(loader, className))
                    .iterator()
                    .next();
        } catch (ServiceConfigurationError e) {
            if (e.getCause() == null || e.getCause() instanceof ReflectiveOperationException) {
                throw new PluginException(className + " must be a public class that implements Puzzle and has a"
                        + " public constructor without arguments. Change it and build again.");
            }
            throw Reflection.unchecked(e.getCause());
        }
    }
}
