package dev.tinsel.runner.host.local;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Reply;
import java.util.List;

/** Where a host gets puzzles from. */
public interface Plugins extends AutoCloseable {
    /** Returns the classes that a source offers, without running any. */
    List<Reply.Found> scan(ClassSource source);

    /** Returns the one instance of such a class, and makes its loader the current thread's context loader. */
    Puzzle puzzle(ClassSource source, String className);

    /** Forgets a source's classes with their static state, so that they are loaded again. */
    void unload(ClassSource source);

    @Override
    void close();
}
