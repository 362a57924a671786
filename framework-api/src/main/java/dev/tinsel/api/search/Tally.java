package dev.tinsel.api.search;

import dev.tinsel.api.internal.SearchEnd;
import dev.tinsel.api.internal.SearchTrace;
import dev.tinsel.api.internal.Watch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One search's account of its work: it counts the states, notices cancellation, and tells a watcher if there is one. */
final class Tally {
    /** The shared counter costs an atomic write, so states are passed on this many at a time. */
    private static final int BATCH = 64;

    private final Search search;
    private final @Nullable SearchTrace trace;
    private long passedOn;
    private long held;
    private long toPassOver;

    /** Begins a search by a method, named as the user wrote it. */
    Tally(Search search, String method) {
        search.checkCancelled();
        this.search = search;
        trace = Watch.begin(search, method);
    }

    boolean watched() {
        return trace != null;
    }

    /** Counts a state that is about to be expanded, and offers it to the watcher. */
    void expanded(Object state, long cost) {
        if (wants()) {
            show(state, cost);
        }
        count(1);
    }

    /** Counts states; throws soon after the run is cancelled. */
    void count(long states) {
        held += states;
        if (held >= BATCH) {
            flush();
        }
    }

    /** Brings the shared counter up to date; throws if the run is cancelled. */
    void flush() {
        long states = held;
        held = 0;
        passedOn += states;
        search.expanded(states);
    }

    /** Tells whether the watcher wants the next state, which must then be shown. Ask once for each state. */
    boolean wants() {
        return trace != null && !passesOver(1);
    }

    /** Passes over a number of states at once, unless the watcher wants one of them. */
    boolean passesOver(long states) {
        if (toPassOver < states) {
            return false;
        }
        toPassOver -= states;
        return true;
    }

    void show(Object state, long cost) {
        if (trace != null) {
            toPassOver = trace.expanded(state, cost);
        }
    }

    /** Ends a search whose result is a number of things, such as 12 "states". */
    void end(String question, Number count, String things) {
        flush();
        if (trace != null) {
            trace.ended(new SearchEnd(question, count + " " + things, passedOn, List.of(), List.of()));
        }
    }

    /** Ends a search for a goal. The route is needed only if the search is watched; null says that there is none. */
    void end(String question, @Nullable Route<?> route) {
        end(question, route == null ? 0 : route.cost(), route);
    }

    /** Ends a search for a goal whose result is not the route's cost. */
    void end(String question, long result, @Nullable Route<?> route) {
        flush();
        if (trace != null) {
            trace.ended(
                    route == null
                            ? new SearchEnd(question, "no route", passedOn, List.of(), List.of())
                            : new SearchEnd(question, Long.toString(result), passedOn, route.states(), route.costs()));
        }
    }
}
