package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Source;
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
            puzzle = PlainSolution.of(type, day);
        }
    }

    @Override
    public List<Reply.Found> scan(Source source) {
        return List.of(new Reply.Found(source.name(), null));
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
