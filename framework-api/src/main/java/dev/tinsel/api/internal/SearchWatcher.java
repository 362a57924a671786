package dev.tinsel.api.internal;

import org.jspecify.annotations.Nullable;

/** Is told of each search that begins while it is {@link Watch#start installed}. */
@FunctionalInterface
public interface SearchWatcher {
    /**
     * Returns the trace for a search, or null to leave it unwatched. Each question is a search of its own. Searches may
     * begin on several threads at once, and inside another search's graph.
     *
     * @param source the {@code Search} that it began at, by which the searches of two calls can be told apart
     * @param method the method as the user wrote it, such as {@code bfs} or {@code flood}
     */
    @Nullable
    SearchTrace begin(Object source, String method);
}
