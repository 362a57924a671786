package dev.tinsel.runner.host.trace;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.SearchEnd;
import dev.tinsel.api.internal.SearchTrace;
import dev.tinsel.runner.host.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One search. It keeps the first state at each place, so that no place that was reached looks as if it was not, and
 * evenly spaced ones of the others. When those are too many the spacing doubles; when the places are, they merge into
 * squares.
 */
final class Recording implements SearchTrace {
    static final int MOST_VISITS = 300_000;
    static final int MOST_ROUTE = 10_000;
    static final int MOST_WITHOUT_PLACE = 1000;
    /** Each time that this many states have gone by, two more are passed over unseen for each one that is seen. */
    private static final long SEEN_IN_FULL = 1 << 24;

    private static final int CHARACTERS_A_VISIT = 100;
    private static final int CHARACTERS_A_STEP = 200;

    private final long number;
    private final String method;
    private final Places places;
    private final Consumer<Recording> whenEnded;
    private final List<Visit> withoutPlace = new ArrayList<>();
    private List<Visit> visits = new ArrayList<>();
    private Set<Point> squaresSeen = new HashSet<>();
    private List<Visit> route = List.of();
    private String question = "";
    private @Nullable String result;
    private long expanded;
    private long passingOver;
    private long stride = 1;
    private int squareBits;

    Recording(long number, String method, Places places, Consumer<Recording> whenEnded) {
        this.number = number;
        this.method = method;
        this.places = places;
        this.whenEnded = whenEnded;
    }

    long number() {
        return number;
    }

    @Override
    public synchronized long expanded(Object state, long cost) {
        long ordinal = expanded + passingOver;
        expanded = ordinal + 1;
        // An odd step between the ordinals that are seen meets every remainder of a stride.
        passingOver = 2 * (ordinal / SEEN_IN_FULL);
        Point place = places.of(state);
        if (place != null) {
            if (isKept(ordinal, place)) {
                visits.add(new Visit(ordinal, state, place, cost));
            }
            if (visits.size() > MOST_VISITS) {
                thin();
            }
        } else if (withoutPlace.size() < MOST_WITHOUT_PLACE) {
            withoutPlace.add(new Visit(ordinal, state, null, cost));
        } else if (visits.isEmpty()) {
            passingOver = MOST_WITHOUT_PLACE;
        }
        return passingOver;
    }

    @Override
    public void ended(SearchEnd end) {
        int length = end.route().size();
        int kept = Math.min(length, MOST_ROUTE);
        List<Visit> steps = new ArrayList<>();
        for (long i = 0; i < kept; i++) {
            int step = (int) (i * (length - 1) / Math.max(1, kept - 1));
            Object state = end.route().get(step);
            steps.add(new Visit(step, state, places.of(state), end.costs().get(step)));
        }
        synchronized (this) {
            route = steps;
            question = end.question().equals(method) ? "" : ", " + end.question();
            result = end.result();
            expanded = end.statesExpanded();
        }
        whenEnded.accept(this);
    }

    synchronized int size() {
        return visits.size();
    }

    /** Lets go of some of the visits. */
    synchronized void thin() {
        List<Visit> before = visits;
        while (visits.size() >= before.size() && squareBits < Integer.SIZE - 2) {
            if (8L * squaresSeen.size() > 7L * visits.size()) {
                squareBits++;
            } else {
                stride *= 2;
            }
            visits = new ArrayList<>();
            squaresSeen = new HashSet<>();
            for (Visit visit : before) {
                if (isKept(visit.ordinal(), Objects.requireNonNull(visit.place()))) {
                    visits.add(visit);
                }
            }
        }
    }

    /** Returns the search as it is now. If it is still running, it waits meanwhile. */
    synchronized Trace.Search search() {
        return new Trace.Search(
                number,
                method + question,
                result,
                expanded,
                stride,
                1 << squareBits,
                Wording.columns(visits.isEmpty() ? withoutPlace : inOrder(), CHARACTERS_A_VISIT),
                Wording.columns(route, CHARACTERS_A_STEP));
    }

    /** A frontier sweeps its rows many ticks at a time, but what it means is one tick after the other. */
    private List<Visit> inOrder() {
        if (!method.equals(Trace.FRONTIER)) {
            return visits;
        }
        List<Visit> byCost = new ArrayList<>(visits);
        byCost.sort(Comparator.comparingLong(Visit::cost));
        for (int i = 0; i < byCost.size(); i++) {
            Visit visit = byCost.get(i);
            byCost.set(i, new Visit(visits.get(i).ordinal(), visit.state(), visit.place(), visit.cost()));
        }
        return byCost;
    }

    private boolean isKept(long ordinal, Point place) {
        Point square = new Point(place.x() >> squareBits, place.y() >> squareBits);
        return squaresSeen.add(square) || (ordinal & (stride - 1)) == 0;
    }
}
