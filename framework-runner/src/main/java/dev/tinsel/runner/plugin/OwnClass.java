package dev.tinsel.runner.plugin;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.workspace.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers one class that the calling program has already loaded: a puzzle, or a plain solution of some day. */
public final class OwnClass implements Plugins {
    private final Puzzle puzzle;

    /** A plain class without a given day must have one in its name. */
    public OwnClass(Class<?> type, @Nullable Day day) {
        if (Puzzle.class.isAssignableFrom(type)) {
            puzzle = (Puzzle) Reflection.instantiate(type);
        } else {
            puzzle = new PlainSolution(type, day != null ? day : NamePattern.guessDay(type.getName()));
        }
    }

    @Override
    public List<String> classNames(Source source) {
        return List.of(source.name());
    }

    @Override
    public Puzzle puzzle(Source source, String className) {
        return puzzle;
    }

    @Override
    public void unload(Source source) {
        throw new UnsupportedOperationException("The program's own classes cannot be loaded again");
    }

    @Override
    public void close() {
        // The classes belong to the program.
    }
}
