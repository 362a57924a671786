package dev.tinsel.api.internal.support;

import dev.tinsel.api.internal.SearchEnd;
import dev.tinsel.api.internal.SearchTrace;
import dev.tinsel.api.internal.Watch;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The progress of one search. It counts the expanded states, throws when the run is cancelled, and reports to the
 * watcher, if one is installed. A watcher may ask to skip states, so an algorithm shows a state only if {@link
 * #wantsNext}.
 */
public final class Progress {
    /** The shared counter costs an atomic write, so states are added to it this many at a time. */
    private static final int BATCH = 64;

    private final TotalProgress total;
    private final @Nullable SearchTrace trace;
    private long reported;
    private long unreported;
    private long toSkip;

    /**
     * Begins a search.
     *
     * @param method the name under which users call it, such as {@code bfs}
     */
    public Progress(TotalProgress total, String method) {
        total.checkCancelled();
        this.total = total;
        trace = Watch.begin(total.source(), method);
    }

    /** Tells whether a watcher follows this search, and so needs its route even if the user asks only for the cost. */
    public boolean watched() {
        return trace != null;
    }

    /** Counts a state that is about to be expanded, and offers it to the watcher. */
    public void expanded(Object state, long cost) {
        if (wantsNext()) {
            show(state, cost);
        }
        count(1);
    }

    /** Counts states; throws soon after the run is cancelled. */
    public void count(long states) {
        unreported += states;
        if (unreported >= BATCH) {
            flush();
        }
    }

    /** Brings the shared counter up to date; throws if the run is cancelled. */
    public void flush() {
        long states = unreported;
        unreported = 0;
        reported += states;
        total.add(states);
    }

    /** Tells whether the watcher wantsNext the next state, which must then be shown. Ask once for each state. */
    public boolean wantsNext() {
        return trace != null && !skips(1);
    }

    /** Skips a number of states and returns true, unless the watcher wants one of them. */
    public boolean skips(long states) {
        if (toSkip < states) {
            return false;
        }
        toSkip -= states;
        return true;
    }

    /** Shows the watcher a state that it wants, and notes how many it then wishes to skip. */
    public void show(Object state, long cost) {
        if (trace != null) {
            toSkip = trace.expanded(state, cost);
        }
    }

    /** Ends a search whose result is a number of things, such as 12 "states". */
    public void end(String question, Number count, String things) {
        flush();
        if (trace != null) {
            trace.ended(new SearchEnd(question, count + " " + things, reported, List.of(), List.of()));
        }
    }

    /** Ends a search for a goal. The route is needed only if the search is watched; null says that there is none. */
    public void end(String question, @Nullable FoundRoute<?> route) {
        end(question, route == null ? 0 : route.cost(), route);
    }

    /** Ends a search for a goal whose result is not the route's cost. */
    public void end(String question, long result, @Nullable FoundRoute<?> route) {
        flush();
        if (trace != null) {
            trace.ended(
                    route == null
                            ? new SearchEnd(question, "no route", reported, List.of(), List.of())
                            : new SearchEnd(
                                    question,
                                    Long.toString(result),
                                    reported,
                                    route.states(),
                                    Arrays.stream(route.costs()).boxed().toList()));
        }
    }
}
