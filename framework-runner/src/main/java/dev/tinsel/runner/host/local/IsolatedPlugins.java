package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.loading.ContextLoader;
import dev.tinsel.runner.host.program.Guard;
import dev.tinsel.runner.host.program.ProgramSolution;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each source a class loader of its own. A jar is loaded from a copy, so the original can be replaced. */
public final class IsolatedPlugins implements Plugins {
    private final Path scratch;
    private final Set<String> used = ConcurrentHashMap.newKeySet();
    private final Map<String, Path> copies = new ConcurrentHashMap<>();
    private final Map<String, LoadedSource> loaded = new ConcurrentHashMap<>();

    /**
     * Starts with nothing loaded.
     *
     * @param scratch a folder for the copies, which is removed at {@link #close}
     */
    public IsolatedPlugins(Path scratch) {
        this.scratch = scratch;

        ContextLoader.serveCommonPool();
    }

    @Override
    public List<Reply.Found> scan(ClassSource source) {
        return load(source).scan();
    }

    @Override
    public Puzzle puzzle(ClassSource source, String className) {
        Puzzle puzzle = load(source).puzzle(className);
        if (Guard.isOn() && !(puzzle instanceof ProgramSolution)) {
            throw new PluginException(Failure.of(Failure.Kind.NEEDS_FRESH_JVM, "An earlier day's guard is still on."));
        }
        return puzzle;
    }

    @Override
    public void markUsed(ClassSource source) {
        used.add(keyOf(source));
    }

    @Override
    public void startInput(ClassSource source) {
        LoadedSource old = used.add(keyOf(source)) ? null : loaded.remove(keyOf(source));
        if (old != null) {
            old.close();
        }
    }

    @Override
    public void close() {
        loaded.values().forEach(LoadedSource::close);
        loaded.clear();
        Scratch.remove(scratch);
    }

    private LoadedSource load(ClassSource source) {
        LoadedSource found = loaded.get(keyOf(source));
        if (found == null) {
            found = source.recipe() != null
                    ? new LoadedAdoptedDay(source, source.recipe(), scratch)
                    : new LoadedJar(source, source.jar() == null ? null : copy(source.name(), source.jar()));
            loaded.put(keyOf(source), found);
        }
        return found;
    }

    /** Probes change the classes, so a source is loaded apart for each set of them. */
    private static String keyOf(ClassSource source) {
        return source.name() + source.probes();
    }

    private Path copy(String name, String jar) {
        Path copy = copies.get(name);
        if (copy == null) {
            try {
                copy = Files.copy(
                        Path.of(jar), scratch.resolve(copies.size() + ".jar"), StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException e) {
                UserError error = Files.isReadable(Path.of(jar))
                        ? UserError.cannot("write a copy of the plugin in", scratch, e)
                        : UserError.cannot("read", jar, e);
                throw new PluginException(error.text());
            }
            copies.put(name, copy);
        }
        return copy;
    }
}
