package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.PuzzleSolution;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.Reflection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One day of the user's project, with class loaders of its own. */
final class LoadedAdoptedDay implements LoadedSource {
    private final AdoptedDay source;
    private final List<Probe> probes;
    private final Recipe recipe;
    private final Path scratch;
    private final Map<String, PluginLoader> loaders = new HashMap<>();
    private @Nullable Solution solution;

    LoadedAdoptedDay(AdoptedDay source, List<Probe> probes, Path scratch) {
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
        loaderOf(recipe.choice().nearest(1).place()).enter();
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

    void closeLoaders() {
        loaders.values().forEach(PluginLoader::close);
        loaders.clear();
    }

    private Solution make() {
        Class<?> first = classOf(1);
        if (first != null && Puzzle.class.isAssignableFrom(first)) {
            return new PuzzleSolution((Puzzle) Reflection.instantiate(first));
        }
        return new ProgramSolution(this, source.day(), recipe, scratch);
    }

    /** Returns the same day in class loaders of its own. */
    LoadedAdoptedDay another(Recipe other) {
        return new LoadedAdoptedDay(source.with(other), List.of(), scratch);
    }

    EntryPoints entryPoints() {
        List<@Nullable Call> calls = new ArrayList<>();
        for (Launch launch : recipe.choice().launches()) {
            calls.add(launch == null ? null : launch.call());
        }
        return new EntryPoints(
                calls, this::classOf, recipe.isChosen() || recipe.choice().isWholeDay());
    }

    private @Nullable Class<?> classOf(int part) {
        Launch launch = recipe.choice().launch(part);
        try {
            return launch == null ? null : Class.forName(launch.call().className(), false, loaderOf(launch.place()));
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private PluginLoader loaderOf(Place place) {
        PluginLoader loader = loaders.get(place.root());
        if (loader == null) {
            loader = new ProjectLoader(place.before(source.classpath()), probes, () -> solution);
            loaders.put(place.root(), loader);
        }
        return loader;
    }
}
