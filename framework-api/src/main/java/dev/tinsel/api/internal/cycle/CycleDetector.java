package dev.tinsel.api.internal.cycle;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.numbering.Numbering;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * Finds the cycle in the sequence start, step(start), step(step(start)) and so on, by keeping each state in a hash
 * table. Unlike Floyd's or Brent's algorithm it needs room for them all, but takes no step twice. Until a state
 * repeats, its id is its index in the sequence.
 *
 * @param <S> the state
 */
public final class CycleDetector<S> {
    private static final int UNKNOWN = -1;

    private final TotalProgress total;
    private final UnaryOperator<S> step;
    private final Numbering<S> ids = new Numbering<>();
    private int cycleStart = UNKNOWN;

    /** Begins the sequence, and takes no step yet. */
    public CycleDetector(TotalProgress total, S start, UnaryOperator<S> step) {
        this.total = total;
        this.step = step;
        ids.idOf(start);
    }

    /** Returns the state after some steps. */
    public synchronized S after(long steps) {
        Progress progress = followTo(steps);
        int id = idAfter(steps);
        end(progress, "after", steps, id);
        return ids.state(id);
    }

    /** Adds up the gains of the states after 1, 2 and so on up to some steps. */
    public synchronized long totalAfter(long steps, ToLongFunction<? super S> gain) {
        Progress progress = followTo(steps);
        BigInteger sum = BigInteger.ZERO;
        for (int id = 0; id < ids.size() && id <= steps; id++) {
            boolean inCycle = cycleStart != UNKNOWN && id >= cycleStart;
            long returns = inCycle ? (steps - id) / (ids.size() - cycleStart) : 0;
            // No step leads to the start, unless the cycle returns there.
            long arrivals = id == 0 ? returns : returns + 1;
            if (arrivals > 0) {
                sum = sum.add(
                        BigInteger.valueOf(gain.applyAsLong(ids.state(id))).multiply(BigInteger.valueOf(arrivals)));
            }
        }
        if (sum.bitLength() >= Long.SIZE) {
            throw new ArithmeticException("The total after " + steps + " steps is " + sum + ", which overflows a long");
        }
        progress.end("totalAfter", new Finding.Total(sequence(steps, idAfter(steps)), sum.longValue()));
        return sum.longValue();
    }

    /** Returns the index of the first state that comes again. */
    public synchronized long cycleStart() {
        Progress progress = followTo(Long.MAX_VALUE);
        end(progress, "cycleStart", cycleStart, UNKNOWN);
        return cycleStart;
    }

    /** Returns the number of steps after which it comes again. */
    public synchronized long cycleLength() {
        Progress progress = followTo(Long.MAX_VALUE);
        end(progress, "cycleLength", ids.size() - cycleStart, UNKNOWN);
        return (long) ids.size() - cycleStart;
    }

    /** Extends the sequence until a state repeats, or the one after some number of steps is known. */
    private Progress followTo(long steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("The number of steps cannot be negative, but is " + steps);
        }
        Progress progress = new Progress(total, "iterate");
        for (int last = ids.size() - 1; cycleStart == UNKNOWN && last < steps; last++) {
            S state = ids.state(last);
            progress.expanded(state, last);
            // One step is often a whole simulation, too slow to wait for a batch of them.
            progress.flush();
            int id = ids.idOf(stepFrom(state));
            if (id <= last) {
                cycleStart = id;
            }
        }
        return progress;
    }

    /** Returns the id of the state after some steps, once the sequence has been followed to there. */
    private int idAfter(long steps) {
        return (int) (steps < ids.size() ? steps : cycleStart + (steps - cycleStart) % (ids.size() - cycleStart));
    }

    private void end(Progress progress, String question, long answer, int askedFor) {
        if (progress.observed()) {
            progress.end(question, sequence(answer, askedFor));
        }
    }

    private Finding.Sequence sequence(long answer, int askedFor) {
        return new Finding.Sequence(ids::state, ids.size(), cycleStart, answer, askedFor);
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
