package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.loading.ApiCheck;
import dev.tinsel.runner.host.loading.OneProvider;
import dev.tinsel.runner.host.loading.PluginJar;
import dev.tinsel.runner.host.loading.PluginLoader;
import dev.tinsel.runner.host.loading.Reflection;
import dev.tinsel.runner.host.methods.MethodSolution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A source that lists its own classes: a jar, or the puzzles that a project has registered. */
final class LoadedJar implements LoadedSource {
    private final @Nullable Path jar;
    private final @Nullable Day day;
    private final PluginLoader loader;
    private final Set<String> registered = new LinkedHashSet<>();
    private final Set<String> plain = new TreeSet<>();
    private final Map<String, Puzzle> puzzles = new ConcurrentHashMap<>();

    LoadedJar(ClassSource source, @Nullable Path jar) {
        this.jar = jar;
        this.day = source.day();
        List<String> paths = new ArrayList<>(source.classpath());
        if (jar == null) {
            paths.forEach(entry -> registered.addAll(registeredIn(Path.of(entry))));
            loader = PluginLoader.ofProject(paths, () -> null);
        } else {
            PluginJar listed = PluginJar.read(jar);
            registered.addAll(listed.puzzles());
            plain.addAll(day == null ? List.of() : listed.plainClasses());
            paths.add(0, jar.toString());
            loader = PluginLoader.ofJar(paths);
        }
        loader.probe(source.probes());
    }

    @Override
    public List<Reply.Found> scan() {
        List<Reply.Found> found = new ArrayList<>();
        registered.forEach(name -> found.add(new Reply.Found(name, null)));
        plain.forEach(name -> found.add(new Reply.Found(name, day)));
        return found;
    }

    @Override
    public Puzzle puzzle(String className) {
        loader.enter();
        Puzzle puzzle = puzzles.get(className);
        if (puzzle == null) {
            puzzle = make(className);
            puzzles.put(className, puzzle);
        }
        return puzzle;
    }

    @Override
    public void close() {
        loader.close();
    }

    private Puzzle make(String className) {
        if (jar != null) {
            ApiCheck.requireKnownApi(jar, className);
        }
        Class<?> type = find(className);
        if (day != null && plain.contains(className)) {
            return MethodSolution.of(type, day);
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

    private static List<String> registeredIn(Path entry) {
        try {
            if (Files.isDirectory(entry)) {
                Path services = entry.resolve(ClassSource.SERVICES);
                return Files.exists(services) ? PluginJar.namesIn(Files.readAllBytes(services)) : List.of();
            }
            try (ZipFile zip = new ZipFile(entry.toFile())) {
                return PluginJar.listedIn(zip, ClassSource.SERVICES);
            }
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("read", entry, e).text()
                    + " Build the project, or correct the classpath setting.");
        }
    }
}
