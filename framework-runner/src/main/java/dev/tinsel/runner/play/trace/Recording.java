package dev.tinsel.runner.play.trace;

import static dev.tinsel.runner.play.trace.Wording.count;
import static dev.tinsel.runner.play.trace.Wording.number;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.SearchTrace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One search: a sample of the states that it expands, and then what it found. */
final class Recording implements SearchTrace {
    /** So many of the first states make the table of a search that has nothing else to list. */
    static final int FIRST_STATES = 1000;
    /** Each time that this many states have gone by, two more are passed over unseen for each one that is seen. */
    private static final long SEEN_IN_FULL = 1 << 24;

    private final long number;
    private final String method;
    private final LongSupplier expanded;
    private final Recorder recorder;
    private final List<Visit> firstStates = new ArrayList<>();
    private VisitSample visits;
    private String question = "";
    private @Nullable Conclusion conclusion;
    private long nextOrdinal;

    /** @param expanded gives the search's own count, since this is not shown every state */
    Recording(long number, String method, LongSupplier expanded, Recorder recorder) {
        this.number = number;
        this.method = method;
        this.expanded = expanded;
        this.recorder = recorder;
        visits = new VisitSample(measureOf(method), Trace.Arrangement.AS_EXPANDED);
    }

    /** Names the value that a method reports with each state. */
    private static String measureOf(String method) {
        return switch (method) {
            case "components", "acyclic", "longest" -> "Fewest steps";
            case "branchAndBound" -> "Score";
            case "iterate" -> "Step";
            default -> "Cost";
        };
    }

    long searchNumber() {
        return number;
    }

    @Override
    public long expanded(Object state, long value) {
        long before = nextOrdinal;
        long toSkip = record(state, value);
        if (Long.highestOneBit(nextOrdinal) > before) {
            recorder.whenDoubled.run();
        }
        return toSkip;
    }

    private synchronized long record(Object state, long value) {
        Visit visit = Visit.of(nextOrdinal, state, value, "");
        visits.add(visit);
        // An odd step between the ordinals that are seen meets every remainder of a stride.
        long toSkip = 2 * (nextOrdinal / SEEN_IN_FULL);
        if (firstStates.size() < FIRST_STATES) {
            firstStates.add(visit);
        } else if (visits.size() == 0) {
            toSkip = FIRST_STATES;
        }
        nextOrdinal += 1 + toSkip;
        return toSkip;
    }

    @Override
    public void ended(String asked, Finding finding) {
        Conclusion found = Conclusions.of(finding, expanded.getAsLong());
        synchronized (this) {
            question = asked;
            conclusion = found;
            visits = Objects.requireNonNullElse(found.visits(), visits);
        }
        recorder.ended(this);
    }

    synchronized boolean hasEnded() {
        return conclusion != null;
    }

    synchronized int size() {
        return visits.size();
    }

    synchronized void thin() {
        visits.thin();
    }

    /** Returns the search as it is now. If it is still running, it waits meanwhile. */
    synchronized Trace.Search search() {
        long count = expanded.getAsLong();
        Conclusion shown = Objects.requireNonNullElseGet(conclusion, () -> new Conclusion("", ""));
        return new Trace.Search(
                number,
                method,
                conclusion == null ? null : conclusion.outcome(question),
                count,
                // A frontier sweeps its rows many ticks at a time, but what it means is one tick after the other.
                visits.inWords(method.equals(Trace.FRONTIER)),
                shown.route(),
                shown.marks(),
                shown.table().orElseGet(() -> tableOfFirstStates(count)).inWords());
    }

    private Conclusion.Table tableOfFirstStates(long count) {
        String all = count(count, "state") + " expanded";
        return new Conclusion.Table(
                firstStates.size() < count ? "The first " + number(firstStates.size()) + " of " + all : all,
                List.of("Order", visits.measure(), "State"),
                firstStates,
                row -> List.of(row + 1, firstStates.get(row).value()));
    }
}
