package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.loading.PluginLoader;
import dev.tinsel.runner.host.loading.Reflection;
import dev.tinsel.runner.host.methods.EntryPoints;
import dev.tinsel.runner.host.program.AdoptedMethods;
import dev.tinsel.runner.host.program.ProgramSolution;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One day of the user's project, with class loaders of its own. */
final class LoadedAdoptedDay implements LoadedSource {
    private final ClassSource source;
    private final Recipe recipe;
    private final Path scratch;
    private final Map<String, PluginLoader> loaders = new HashMap<>();
    private @Nullable Puzzle puzzle;

    LoadedAdoptedDay(ClassSource source, Recipe recipe, Path scratch) {
        this.source = source;
        this.recipe = recipe;
        this.scratch = scratch;
    }

    @Override
    public List<Reply.Found> scan() {
        return List.of(new Reply.Found(recipe.dayClass(), source.day()));
    }

    @Override
    public Puzzle puzzle(String className) {
        loaderOf(recipe.call(1)).enter();
        if (puzzle == null) {
            puzzle = make();
        }
        return puzzle;
    }

    @Override
    public void close() {
        loaders.values().forEach(PluginLoader::close);
        loaders.clear();
    }

    private Puzzle make() {
        Class<?> first = classOf(recipe.call(1));
        if (first != null && Puzzle.class.isAssignableFrom(first)) {
            return (Puzzle) Reflection.instantiate(first);
        }
        Day day = Objects.requireNonNull(source.day());
        PuzzleInfo info = PuzzleInfo.of(day.year(), day.day(), recipe.title());
        EntryPoints entries = new EntryPoints(recipe, this::classOf);
        return ProgramSolution.isNeededFor(recipe, entries)
                ? new ProgramSolution(info, recipe, entries, this::reload, scratch)
                : new AdoptedMethods(info, recipe, entries);
    }

    private EntryPoints reload() {
        close();
        return new EntryPoints(recipe, this::classOf);
    }

    private @Nullable Class<?> classOf(Recipe.Call call) {
        try {
            return Class.forName(call.className(), false, loaderOf(call));
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private PluginLoader loaderOf(Recipe.Call call) {
        PluginLoader loader = loaders.get(call.root());
        if (loader == null) {
            List<String> classpath = new ArrayList<>(call.root().isEmpty() ? List.of() : List.of(call.root()));
            classpath.addAll(source.classpath());
            loader = PluginLoader.ofProject(
                    classpath, () -> puzzle instanceof ProgramSolution program ? program.resources() : null);
            loader.probe(source.probes());
            loaders.put(call.root(), loader);
        }
        return loader;
    }
}
