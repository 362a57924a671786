package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.PuzzleSolution;
import dev.tinsel.runner.core.loading.Reflection;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.Recipe;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One day of the user's project, with class loaders of its own. */
public final class LoadedAdoptedDay implements LoadedSource {
    private final AdoptedDay source;
    private final List<Probe> probes;
    private final Recipe recipe;
    private final Path scratch;
    private final Map<String, PluginLoader> loaders = new HashMap<>();
    private @Nullable Solution solution;

    public LoadedAdoptedDay(AdoptedDay source, List<Probe> probes, Path scratch) {
        this.source = source;
        this.probes = probes;
        this.recipe = source.recipe();
        this.scratch = scratch;
    }

    @Override
    public List<Reply.Found> scan() {
        return List.of(new Reply.Found(recipe.dayClass(), source.day()));
    }

    @Override
    public Solution solution(String className) {
        loaderOf(recipe.call(1)).enter();
        if (solution == null) {
            solution = make();
        }
        return solution;
    }

    @Override
    public void close() {
        Guard.release();
        closeLoaders();
    }

    private void closeLoaders() {
        loaders.values().forEach(PluginLoader::close);
        loaders.clear();
    }

    private Solution make() {
        Class<?> first = classOf(recipe.call(1));
        if (first != null && Puzzle.class.isAssignableFrom(first)) {
            return new PuzzleSolution((Puzzle) Reflection.instantiate(first));
        }
        Day day = source.day();
        PuzzleInfo info = PuzzleInfo.of(day.year(), day.day(), recipe.title());
        EntryPoints entries = new EntryPoints(recipe, this::classOf);
        return ProgramSolution.isNeededFor(recipe, entries)
                ? new ProgramSolution(info, recipe, entries, this::reload, scratch)
                : new AdoptedMethods(info, recipe, entries);
    }

    private EntryPoints reload() {
        closeLoaders();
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
            loader = new ProjectLoader(
                    classpath, probes, () -> solution instanceof ProgramSolution program ? program.resources() : null);

            loaders.put(call.root(), loader);
        }
        return loader;
    }
}
