package dev.tinsel.runner.plugin;

import dev.tinsel.api.Puzzle;
import java.util.List;

/** Where a host gets puzzles from. */
public interface Plugins extends AutoCloseable {
    /** Returns the names of the classes that a source offers, without running any. */
    List<String> classNames(Source source);

    /** Returns the one instance of such a class, and makes its loader the current thread's context loader. */
    Puzzle puzzle(Source source, String className);

    /** Forgets a source's classes with their static state, so that they are loaded again. */
    void unload(Source source);

    @Override
    void close();
}
