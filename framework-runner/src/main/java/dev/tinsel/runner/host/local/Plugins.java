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

    /** Notes that a source's code has run, so that its static fields may hold anything. */
    void markUsed(ClassSource source);

    /** Gets a source ready for the next input: if it has been used, its classes, helpers and libraries are loaded anew. */
    void startInput(ClassSource source);

    @Override
    void close();
}
