package dev.tinsel.runner.play;

import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.play.trace.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The steps in which the page and a GIF show a search: first its visits, then its route, and at last its marks. A visit
 * is a state that the trace kept. Each cell is coloured by the value of its first visit, such as its cost or its set.
 *
 * @param side see {@link SearchMap}, as for the symbols
 * @param cells the cell of each visit
 * @param shades for each visit, its index in the RGB colours
 * @param range the values that the first and the last colour stand for, or none if the colours only tell sets apart
 * @param route the cell of each of its states, or -1 for one that has no place; and so for the marks
 * @param speed the steps a second, unless the user chooses
 */
public record SearchAnimation(
        int width,
        int height,
        long side,
        String symbols,
        int[] cells,
        int[] shades,
        List<Integer> colours,
        String measure,
        List<String> range,
        int[] route,
        int[] marks,
        List<Step> steps,
        int speed) {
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

    static SearchAnimation of(Trace.Search search, SearchMap map) {
        Trace.States visits = search.visits().states();
        int[] cells = map.cellsOf(visits);
        LongSummaryStatistics firstValues = firstValues(cells, visits.values());
        boolean isBySet = search.visits().arrangement() == Trace.Arrangement.BY_SET;
        List<Step> steps = steps(search);
        return new SearchAnimation(
                map.width(),
                map.height(),
                map.side(),
                map.symbols(),
                cells,
                isBySet ? SetColours.of(map, cells, visits.values()) : shades(visits.values(), firstValues),
                isBySet ? SetColours.COLOURS : SHADES,
                visits.measure(),
                isBySet ? List.of() : List.of("" + firstValues.getMin(), "" + firstValues.getMax()),
                map.cellsOf(search.route()),
                map.cellsOf(search.marks()),
                steps,
                steps.size() < FEW_STEPS ? 10 : 40);
    }

    /** Sums up the values of each cell's first visit. */
    private static LongSummaryStatistics firstValues(int[] cells, long[] values) {
        Set<Integer> seen = new HashSet<>();
        IntStream firstVisits = IntStream.range(0, cells.length).filter(visit -> seen.add(cells[visit]));
        return (cells.length == 0 ? LongStream.of(0) : firstVisits.mapToLong(visit -> values[visit]))
                .summaryStatistics();
    }

    private static int[] shades(long[] values, LongSummaryStatistics firstValues) {
        double range = Math.max(1, (double) firstValues.getMax() - firstValues.getMin());
        return Arrays.stream(values)
                .mapToDouble(value -> Math.max(0, Math.min(1, ((double) value - firstValues.getMin()) / range)))
                .mapToInt(share -> (int) Math.round(share * (SHADES.size() - 1)))
                .toArray();
    }

    /** Returns the steps. Each adds an equal share of the states or the route; the last shows the result. */
    private static List<Step> steps(Trace.Search search) {
        Trace.States visits = search.visits().states();
        List<Step> steps = new ArrayList<>();
        long total = visits.size() == 0 ? 0 : visits.ordinals()[visits.size() - 1] + 1;
        long expansionSteps = Math.min(total, MAX_EXPANSION_STEPS);
        boolean isExpanding = search.visits().arrangement() == Trace.Arrangement.AS_EXPANDED;
        int visited = 0;
        for (int step = 1; step <= expansionSteps; step++) {
            long expanded = total * step / expansionSteps;
            while (visited < visits.size() && visits.ordinals()[visited] < expanded) {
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
