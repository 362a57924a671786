package dev.tinsel.api.internal;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Is told of each search that begins while it is {@link Observation#start installed}. */
@FunctionalInterface
public interface SearchObserver {
    /**
     * Returns the trace for a search, or null to leave it unobserved. Each question is a search of its own. Searches
     * may begin on several threads at once, and inside another search's graph.
     *
     * @param source the {@code Search} that it began at, by which the searches of two calls can be told apart
     * @param method the method as the user wrote it, such as {@code bfs} or {@code flood}
     * @param expanded gives the number of states expanded, also those that the trace skipped. It is exact once the
     *     search has ended or thrown. Until then, another thread may get a number that lags.
     */
    @Nullable
    SearchTrace begin(Object source, String method, LongSupplier expanded);
}
