package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Source;
import java.util.List;

/** Where a host gets puzzles from. */
public interface Plugins extends AutoCloseable {
    /** Returns the classes that a source offers, without running any. */
    List<Reply.Found> scan(Source source);

    /** Returns the one instance of such a class, and makes its loader the current thread's context loader. */
    Puzzle puzzle(Source source, String className);

    /** Forgets a source's classes with their static state, so that they are loaded again. */
    void unload(Source source);

    @Override
    void close();
}
