package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A source with its class loader, and the puzzles made from it so far. */
final class LoadedSource {
    private final Source source;
    private final @Nullable Path jar;
    private final URLClassLoader loader;
    private final List<String> registered = new ArrayList<>();
    private final Map<String, Day> adopted = new TreeMap<>();
    private final Map<String, Puzzle> puzzles = new ConcurrentHashMap<>();

    LoadedSource(Source source, @Nullable Path jar) {
        this.source = source;
        this.jar = jar;
        List<Path> paths = new ArrayList<>();
        if (jar != null) {
            paths.add(jar);
            PluginJar listed = PluginJar.read(jar);
            registered.addAll(listed.puzzles());
            Day day = source.day();
            if (day != null) {
                listed.plainClasses().forEach(name -> adopted.put(name, day));
            }
        }
        for (String entry : source.classpath()) {
            paths.add(Path.of(entry));
        }
        if (jar == null) {
            ProjectClasses project = new ProjectClasses(paths);
            registered.addAll(project.registered());
            adopted.putAll(project.matching(source.solutions()));
            adopted.keySet().removeAll(registered);
        }
        loader = new URLClassLoader(urls(paths), SharedClasses.INSTANCE);
    }

    List<Reply.Found> scan() {
        List<Reply.Found> found = new ArrayList<>();
        registered.forEach(name -> found.add(new Reply.Found(name, null)));
        adopted.forEach((name, day) -> found.add(new Reply.Found(name, day)));
        if (found.isEmpty() && !source.solutions().isEmpty()) {
            throw new PluginException("No class on the classpath matches " + String.join(" or ", source.solutions())
                    + ". Compile the project, and check the classpath and solutions settings.");
        }
        return found;
    }

    Puzzle puzzle(String className) {
        ContextLoader.set(loader);
        Puzzle puzzle = puzzles.get(className);
        if (puzzle == null) {
            puzzle = make(className);
            puzzles.put(className, puzzle);
        }
        return puzzle;
    }

    void close() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Puzzle make(String className) {
        if (jar != null) {
            ApiCheck.requireKnownApi(jar, className);
        }
        Class<?> type = find(className);
        Day day = adopted.get(className);
        if (day != null) {
            return Puzzle.class.isAssignableFrom(type)
                    ? (Puzzle) Reflection.instantiate(type)
                    : new PlainSolution(type, day, jar == null ? Answer.noSuchPart() : Answer.noSolution());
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

    private Class<?> find(String className) {
        try {
            return Class.forName(className, false, loader);
        } catch (ClassNotFoundException e) {
            throw new PluginException("The services file lists " + className
                    + ", but that class is missing. Build the plugin again from clean, or correct the file.");
        }
    }

    private static URL[] urls(List<Path> paths) {
        URL[] urls = new URL[paths.size()];
        try {
            for (int i = 0; i < urls.length; i++) {
                urls[i] = paths.get(i).toUri().toURL();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return urls;
    }
}
