package dev.tinsel.runner.app;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PuzzleSolution;
import dev.tinsel.runner.source.methods.MethodSolution;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that the calling program has already loaded: a puzzle, or a plain solution of some day. It cannot be loaded anew. */
public final class OwnClass implements Loadable, LoadedSource {
    private final String name;
    private final Solution solution;

    /** Only a puzzle may come without a day, since it knows its own. */
    public OwnClass(Class<?> type, @Nullable Day day) {
        name = type.getName();
        if (Puzzle.class.isAssignableFrom(type)) {
            solution = new PuzzleSolution((Puzzle) Reflection.instantiate(type));
        } else if (day == null) {
            throw new PluginException(
                    "The name " + name + " does not tell its year and day. Give them: Tinsel.run(2022, 1, ...)");
        } else {
            solution = MethodSolution.of(type, day);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public LoadedSource load(Path scratch, List<Probe> probes) {
        return this;
    }

    @Override
    public List<Reply.Found> scan() {
        return List.of(new Reply.Found(name, null));
    }

    @Override
    public Solution solution(String className) {
        return solution;
    }

    @Override
    public void close() {
        // The classes belong to the program.
    }
}
