package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * The steps in which the page and a GIF show a search: first its states are expanded, then its route is drawn. A visit
 * is an expanded state that the trace kept. Each cell is coloured by the cost of its first visit.
 */
public final class SearchAnimation {
    /** RGB colours from the lowest cost to the highest. They get lighter, so colour-blind readers can order them. */
    public static final List<Integer> SHADES = gradient(12, 0x6147D9, 0x2F7FE0, 0x1FB8C4, 0x4FD67A, 0xF2E74B);

    private static final int MAX_EXPANSION_STEPS = 200;
    private static final int MAX_ROUTE_STEPS = 60;
    private static final int SMALL_SEARCH_STATES = 100;

    /**
     * What is on the map at one step.
     *
     * @param visits how many visits are drawn
     * @param routeStates how many states of the route are drawn
     * @param expanded how many states the search had expanded by then, including those that the trace dropped
     * @param cost the cost of the latest state drawn
     */
    public record Step(int visits, int routeStates, long expanded, long cost) {}

    private final Trace.Search search;
    private final SearchMap map;
    private final int[] cells;
    private final LongSummaryStatistics firstVisitCosts = new LongSummaryStatistics();

    SearchAnimation(Trace.Search search, SearchMap map) {
        this.search = search;
        this.map = map;
        cells = map.cellsOf(search.visits());
        BitSet seen = new BitSet();
        for (int i = 0; i < cells.length; i++) {
            if (!seen.get(cells[i])) {
                seen.set(cells[i]);
                firstVisitCosts.accept(search.visits().costs()[i]);
            }
        }
        if (cells.length == 0) {
            firstVisitCosts.accept(0);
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

    /** Returns the costs that the first and the last shade stand for. */
    public List<Long> costRange() {
        return List.of(firstVisitCosts.getMin(), firstVisitCosts.getMax());
    }

    /** Returns for each visit its index in {@link #SHADES}. */
    public int[] shades() {
        double range = Math.max(1, (double) firstVisitCosts.getMax() - firstVisitCosts.getMin());
        return Arrays.stream(search.visits().costs())
                .mapToDouble(cost -> Math.max(0, Math.min(1, ((double) cost - firstVisitCosts.getMin()) / range)))
                .mapToInt(share -> (int) Math.round(share * (SHADES.size() - 1)))
                .toArray();
    }

    /** Returns the steps. Each adds an equal share of the states or the route; the last shows the result. */
    public List<Step> steps() {
        Trace.States visits = search.visits();
        List<Step> steps = new ArrayList<>();
        long total = cells.length == 0 ? 0 : visits.ordinals()[cells.length - 1] + 1;
        long expansionSteps = Math.min(total, MAX_EXPANSION_STEPS);
        int visited = 0;
        for (int step = 1; step <= expansionSteps; step++) {
            long expanded = total * step / expansionSteps;
            while (visited < cells.length && visits.ordinals()[visited] < expanded) {
                visited++;
            }
            steps.add(new Step(visited, 0, expanded, visits.costs()[Math.max(0, visited - 1)]));
        }
        int length = search.route().size();
        int routeSteps = Math.min(length, MAX_ROUTE_STEPS);
        for (int step = 1; step <= routeSteps; step++) {
            int drawn = length * step / routeSteps;
            steps.add(new Step(visited, drawn, search.expanded(), search.route().costs()[drawn - 1]));
        }
        if (length == 0) {
            steps.add(new Step(visited, 0, search.expanded(), visits.costs()[visited - 1]));
        }
        return steps;
    }

    /** Returns the steps a second to use unless the user chooses. */
    public int defaultSpeed() {
        return search.expanded() < SMALL_SEARCH_STATES ? 10 : 40;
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
