package dev.tinsel.api.search;

import java.util.Objects;
import java.util.function.UnaryOperator;

/** The states that follow from one by a step, as far as they are known. Until one repeats, a state's id is its step. */
final class Orbit<S> {
    private static final int UNKNOWN = -1;

    private final Search search;
    private final UnaryOperator<S> step;
    private final Numbering<S> ids = new Numbering<>();
    private int cycleStart = UNKNOWN;

    Orbit(Search search, S start, UnaryOperator<S> step) {
        this.search = search;
        this.step = step;
        ids.idOf(start);
    }

    synchronized S after(long steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("The number of steps cannot be negative, but is " + steps);
        }
        followTo(steps).end("after", steps, "steps");
        long id = steps < ids.size() ? steps : cycleStart + (steps - cycleStart) % (ids.size() - cycleStart);
        return ids.state((int) id);
    }

    synchronized long cycleStart() {
        followTo(Long.MAX_VALUE).end("cycleStart", cycleStart, "steps");
        return cycleStart;
    }

    synchronized long cycleLength() {
        followTo(Long.MAX_VALUE).end("cycleLength", ids.size() - cycleStart, "steps");
        return (long) ids.size() - cycleStart;
    }

    /** Takes steps until a state repeats, or the one after some number of them is known. */
    private Tally followTo(long steps) {
        Tally tally = new Tally(search, "iterate");
        for (int last = ids.size() - 1; cycleStart == UNKNOWN && last < steps; last++) {
            S state = ids.state(last);
            tally.expanded(state, last);
            // One step is often a whole simulation, too slow to wait for a batch of them.
            tally.flush();
            int id = ids.idOf(stepFrom(state));
            if (id <= last) {
                cycleStart = id;
            }
        }
        return tally;
    }

    private S stepFrom(S state) {
        int hash = state.hashCode();
        S next = Objects.requireNonNull(step.apply(state), "The step of iterate returned null instead of a state");
        if (state.hashCode() != hash) {
            throw new IllegalArgumentException("The step of iterate changed the state that it was given, so no earlier"
                    + " state could be recognised. Change a copy, and return that.");
        }
        return next;
    }
}
