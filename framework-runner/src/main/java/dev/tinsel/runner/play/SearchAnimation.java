package dev.tinsel.runner.play;

import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.play.trace.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/**
 * The steps in which the page and a GIF show a search: first its visits, then its route, and at last its marks. A visit
 * is a state that the trace kept. Each cell is coloured by the value of its first visit, such as its cost or its set.
 */
public final class SearchAnimation {
    /** RGB colours from the lowest value to the highest. They get lighter, so colour-blind readers can order them. */
    private static final List<Integer> SHADES = gradient(12, 0x6147D9, 0x2F7FE0, 0x1FB8C4, 0x4FD67A, 0xF2E74B);

    private static final int MAX_EXPANSION_STEPS = 200;
    private static final int MAX_ROUTE_STEPS = 60;
    private static final int FEW_STEPS = 150;

    /**
     * What is on the map at one step.
     *
     * @param visits how many visits are drawn
     * @param route how many states of the route are drawn
     * @param expanded how many states the search had expanded by then, including those that the trace dropped
     * @param facts what to say of it, as pairs of a name and a value
     */
    public record Step(int visits, int route, long expanded, Map<String, String> facts) {}

    private final Trace.Search search;
    private final Trace.States visits;
    private final SearchMap map;
    private final int[] cells;
    private final LongSummaryStatistics firstValues = new LongSummaryStatistics();

    SearchAnimation(Trace.Search search, SearchMap map) {
        this.search = search;
        this.map = map;
        visits = search.visits().states();
        cells = map.cellsOf(visits);
        BitSet seen = new BitSet();
        for (int i = 0; i < cells.length; i++) {
            if (!seen.get(cells[i])) {
                seen.set(cells[i]);
                firstValues.accept(visits.values()[i]);
            }
        }
        if (cells.length == 0) {
            firstValues.accept(0);
        }
    }

    public SearchMap map() {
        return map;
    }

    /** Returns the cell of each visit. */
    public int[] cells() {
        return cells;
    }

    /** Returns the cell of each state of the route, or -1 for a state that has no place. */
    public int[] route() {
        return map.cellsOf(search.route());
    }

    /** Returns the cell of each mark, or -1 for a state that has no place. */
    public int[] marks() {
        return map.cellsOf(search.marks());
    }

    /** Returns the RGB colours of the cells. */
    public List<Integer> colours() {
        return isBySet() ? SetColours.COLOURS : SHADES;
    }

    /** Returns the values that the first and the last colour stand for, or none if the colours only tell sets apart. */
    public List<String> valueRange() { return isBySet() ? List.of() : List.of("" + firstValues.getMin(), "" + firstValues.getMax()); }

    /** Returns for each visit its index in {@link #colours}. */
    public int[] shades() {
        if (isBySet()) {
            return SetColours.of(map, cells, visits.values());
        }
        double range = Math.max(1, (double) firstValues.getMax() - firstValues.getMin());
        return Arrays.stream(visits.values())
                .mapToDouble(value -> Math.max(0, Math.min(1, ((double) value - firstValues.getMin()) / range)))
                .mapToInt(share -> (int) Math.round(share * (SHADES.size() - 1)))
                .toArray();
    }

    /** Returns the steps. Each adds an equal share of the states or the route; the last shows the result. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        long total = cells.length == 0 ? 0 : visits.ordinals()[cells.length - 1] + 1;
        long expansionSteps = Math.min(total, MAX_EXPANSION_STEPS);
        boolean isExpanding = search.visits().arrangement() == Trace.Arrangement.AS_EXPANDED;
 int visited = 0;
        for (int step = 1; step <= expansionSteps; step++) {
            long expanded = total * step / expansionSteps;
            while (visited < cells.length && visits.ordinals()[visited] < expanded) {
                visited++;
            }
            
            steps.add(new Step(visited, 0, expanded, facts(isExpanding, expanded, visits, Math.max(1, visited))));
        }
        int length = search.route().size();
        int routeSteps = Math.min(length, MAX_ROUTE_STEPS);
        for (int step = 1; step <= routeSteps; step++) {
            int drawn = length * step / routeSteps;
            Map<String, String> facts = facts(isExpanding || drawn == length, search.expanded(), search.route(), drawn);
            steps.add(new Step(visited, drawn, search.expanded(), facts));
        }
        if (length == 0) {
            steps.add(new Step(visited, 0, search.expanded(), facts(true, search.expanded(), visits, 0)));
        }
        return steps;
    }

    /** Returns the steps a second to use unless the user chooses. */
    public int defaultSpeed() {
        return steps().size() < FEW_STEPS ? 10 : 40;
    }

/** Tells how many states were expanded, if that is wanted, and the value of the last state drawn, if any is. */
    private static Map<String, String> facts(boolean withCount, long expanded, Trace.States states, int drawn) {
        Map<String, String> facts = new LinkedHashMap<>();
        if (withCount) {
            facts.put("Expanded", Wording.number(expanded));
        }
        if (drawn > 0) {
            facts.put(states.measure(), Long.toString(states.values()[drawn - 1]));
        }
        return facts;
    }

    private boolean isBySet() {
        return search.visits().arrangement() == Trace.Arrangement.BY_SET;
    }

    /** Interpolates linearly between RGB colours, with {@code steps} shades from each stop to the next. */
    private static List<Integer> gradient(int steps, int... stops) {
        List<Integer> shades = new ArrayList<>();
        for (int shade = 0; shade <= steps * (stops.length - 1); shade++) {
            int from = stops[shade / steps];
            int to = stops[Math.min(stops.length - 1, shade / steps + 1)];
            int share = shade % steps;
            int rgb = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                rgb |= (((from >> shift & 255) * (steps - share) + (to >> shift & 255) * share) / steps) << shift;
            }
            shades.add(rgb);
        }
        return List.copyOf(shades);
    }
}
