package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.loading.Reflection;
import dev.tinsel.runner.host.methods.MethodSolution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers one class that the calling program has already loaded: a puzzle, or a plain solution of some day. */
public final class OwnClass implements Plugins {
    private final Puzzle puzzle;

    /** Only a puzzle may come without a day, since it knows its own. */
    public OwnClass(Class<?> type, @Nullable Day day) {
        if (Puzzle.class.isAssignableFrom(type)) {
            puzzle = (Puzzle) Reflection.instantiate(type);
        } else if (day == null) {
            throw new PluginException("The name " + type.getName()
                    + " does not tell its year and day. Give them: Tinsel.run(2022, 1, ...)");
        } else {
            puzzle = MethodSolution.of(type, day);
        }
    }

    @Override
    public List<Reply.Found> scan(ClassSource source) {
        return List.of(new Reply.Found(source.name(), null));
    }

    @Override
    public Puzzle puzzle(ClassSource source, String className) {
        return puzzle;
    }

    @Override
    public void markUsed(ClassSource source) {
        // The classes belong to the program, which cannot load them again.
    }

    @Override
    public void startInput(ClassSource source) {
        // There is only one input.
    }

    @Override
    public void close() {
        // The classes belong to the program.
    }
}
