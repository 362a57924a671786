package dev.tinsel.api.internal.support;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.internal.SearchObserver;
import dev.tinsel.api.internal.SearchTrace;
import org.jspecify.annotations.Nullable;

/**
 * The progress of one search. It counts the expanded states, throws when the run is cancelled, and reports to the
 * observer, if one is installed. An observer may ask to skip states, so an algorithm shows a state only if {@link
 * #wantsNext}.
 */
public final class Progress {
    /** The shared counter costs an atomic write, so states are added to it this many at a time. */
    public static final int BATCH = 64;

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
        SearchObserver observer = Observation.observer();
        trace = observer == null ? null : observer.begin(total.source(), method, () -> reported + unreported);
    }

    /** Tells whether an observer follows this search, and so needs its route even if the user asks only for the cost. */
    public boolean observed() {
        return trace != null;
    }

    /**
     * Returns the number of states to make room for, a power of two. Searches that follow each other tend to be alike,
     * so it is what the last ones needed. That saves a small search from growing its tables.
     */
    public int expectedStates() {
        return total.expectedStates;
    }

    /** Notes how many states this search has found, for the next one's {@link #expectedStates}. */
    public void found(int states) {
        total.expectedStates = Capacity.toStartWith(Math.max(states, total.expectedStates / 2));
    }

    /** Counts a state that is about to be expanded, and offers it to the observer. */
    public void expanded(Object state, long value) {
        if (wantsNext()) {
            show(state, value);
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

    /** Tells whether the observer wants the next state, which must then be shown. Ask once for each state. */
    public boolean wantsNext() {
        return trace != null && !skips(1);
    }

    /** Skips a number of states and returns true, unless the observer wants one of them. */
    public boolean skips(long states) {
        if (toSkip < states) {
            return false;
        }
        toSkip -= states;
        return true;
    }

    /** Shows the observer a state that it wants, and notes how many it then wishes to skip. */
    public void show(Object state, long value) {
        if (trace != null) {
            toSkip = trace.expanded(state, value);
        }
    }

    /**
     * Ends the search.
     *
     * @param question the name under which the user asked, such as {@code costTo}
     */
    public void end(String question, Finding finding) {
        flush();
        if (trace != null) {
            trace.ended(question, finding);
        }
    }

    /** Ends a search for a cheapest route. The route is needed only by an observer; null says that there is none. */
    public void endWithRoute(String question, @Nullable FoundRoute<?> route) {
        if (trace == null) {
            flush();
        } else if (route == null) {
            end(question, new Finding.NoRoute());
        } else {
            end(question, new Finding.ShortestRoute(route.cost(), route.states(), route.costs()));
        }
    }
}
