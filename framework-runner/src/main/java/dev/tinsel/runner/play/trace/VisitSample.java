package dev.tinsel.runner.play.trace;

import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The states that colour a search's map. It keeps the first state at each place, so that no place that was reached
 * looks as if it was not, and evenly spaced ones of the others. When those are too many the spacing doubles; when the
 * places are, they merge into squares.
 */
final class VisitSample {
    static final int MOST_VISITS = 300_000;

    private static final int CHARACTERS_A_VISIT = 100;

    private final String measure;
    private final Trace.Arrangement arrangement;
    private List<Visit> visits = new ArrayList<>();
    private Set<Point> squaresSeen = new HashSet<>();
    private long stride = 1;
    private int squareBits;

    /** @param measure what the states' values are, such as {@code Cost} */
    VisitSample(String measure, Trace.Arrangement arrangement) {
        this.measure = measure;
        this.arrangement = arrangement;
    }

    String measure() {
        return measure;
    }

    int size() {
        return visits.size();
    }

    /** Offers the next state. One without a place is ignored. */
    void add(Visit visit) {
        if (visit.place() != null && isKept(visit)) {
            visits.add(visit);
            if (visits.size() > MOST_VISITS) {
                thin();
            }
        }
    }

    /** Lets go of some of the visits. */
    void thin() {
        List<Visit> before = visits;
        while (visits.size() >= before.size() && squareBits < Integer.SIZE - 2) {
            if (8L * squaresSeen.size() > 7L * visits.size()) {
                squareBits++;
            } else {
                stride *= 2;
            }
            visits = new ArrayList<>();
            squaresSeen = new HashSet<>();
            before.stream().filter(this::isKept).forEachOrdered(visits::add);
        }
    }

    /** @param byValue whether to give the states in the order of their values, and not as they came */
    Trace.Visits inWords(boolean byValue) {
        Trace.States states = Wording.columns(measure, byValue ? sortedByValue() : visits, CHARACTERS_A_VISIT);
        return new Trace.Visits(arrangement, stride, 1 << squareBits, states);
    }

    private List<Visit> sortedByValue() {
        List<Visit> sorted = new ArrayList<>(visits);
        sorted.sort(Comparator.comparingLong(Visit::value));
        for (int i = 0; i < sorted.size(); i++) {
            Visit visit = sorted.get(i);
            sorted.set(
                    i, new Visit(visits.get(i).ordinal(), visit.state(), visit.place(), visit.value(), visit.note()));
        }
        return sorted;
    }

    private boolean isKept(Visit visit) {
        Point place = Objects.requireNonNull(visit.place());
        Point square = new Point(place.x() >> squareBits, place.y() >> squareBits);
        return squaresSeen.add(square) || (visit.ordinal() & (stride - 1)) == 0;
    }
}
