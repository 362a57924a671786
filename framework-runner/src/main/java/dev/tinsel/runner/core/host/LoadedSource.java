package dev.tinsel.runner.core.host;

import java.util.List;

/** A {@link Loadable} in its class loaders. A host has one at a time. */
public interface LoadedSource extends AutoCloseable {
    /** Lists the classes that solve a day, and runs none. */
    List<Reply.Found> scan();

    /** Returns the one solution of such a class, and makes its loader the current thread's context loader. */
    Solution solution(String className);

    /** Is called once none of its code is running any more, as far as the host can make sure of that. */
    @Override
    void close();
}
