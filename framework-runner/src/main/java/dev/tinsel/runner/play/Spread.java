package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/**
 * A search on its map, step by step, for the page and the GIF alike: first its states spread, then its route is drawn.
 * A cell has the colour of the cost of the first state that was expanded there.
 */
public final class Spread {
    /** RGB colours from the least cost to the most. They grow lighter, so they need no eye for hue. */
    public static final List<Integer> SHADES = blend(12, 0x6147D9, 0x2F7FE0, 0x1FB8C4, 0x4FD67A, 0xF2E74B);

    private static final int MOST_SPREADING_STEPS = 200;
    private static final int MOST_ROUTE_STEPS = 60;
    private static final int STEPS_TO_PLAY_SLOWLY = 100;

    /**
     * A moment of the film.
     *
     * @param visits how many of the visits have been made
     * @param route how many states of the route are drawn
     * @param expanded how many states have been expanded, kept or not
     * @param cost that of the latest state
     */
    public record Step(int visits, int route, long expanded, long cost) {}

    private final Trace.Search search;
    private final SearchMap map;
    private final int[] cells;
    private final LongSummaryStatistics costs = new LongSummaryStatistics();

    Spread(Trace.Search search, SearchMap map) {
        this.search = search;
        this.map = map;
        cells = map.cellsOf(search.visits());
        BitSet seen = new BitSet();
        for (int i = 0; i < cells.length; i++) {
            if (!seen.get(cells[i])) {
                seen.set(cells[i]);
                costs.accept(search.visits().costs()[i]);
            }
        }
        if (cells.length == 0) {
            costs.accept(0);
        }
    }

    public SearchMap map() {
        return map;
    }

    /** Returns the cell of each visit. */
    public int[] cells() {
        return cells;
    }

    /** Returns the cell of each state of the route, or -1. */
    public int[] route() {
        return map.cellsOf(search.route());
    }

    /** Returns the costs that the first and the last shade stand for. */
    public List<Long> costRange() {
        return List.of(costs.getMin(), costs.getMax());
    }

    /** Returns for each visit its index in {@link #SHADES}. */
    public int[] shades() {
        double range = Math.max(1, (double) costs.getMax() - costs.getMin());
        return Arrays.stream(search.visits().costs())
                .mapToDouble(cost -> Math.max(0, Math.min(1, ((double) cost - costs.getMin()) / range)))
                .mapToInt(share -> (int) Math.round(share * (SHADES.size() - 1)))
                .toArray();
    }

    /** Returns the steps, which take equal shares of the states that were expanded. The last shows the end at rest. */
    public List<Step> steps() {
        Trace.States visits = search.visits();
        List<Step> steps = new ArrayList<>();
        long seen = cells.length == 0 ? 0 : visits.ordinals()[cells.length - 1] + 1;
        long spreading = Math.min(seen, MOST_SPREADING_STEPS);
        int made = 0;
        for (int step = 1; step <= spreading; step++) {
            long expanded = seen * step / spreading;
            while (made < cells.length && visits.ordinals()[made] < expanded) {
                made++;
            }
            steps.add(new Step(made, 0, expanded, visits.costs()[Math.max(0, made - 1)]));
        }
        int length = search.route().size();
        int drawing = Math.min(length, MOST_ROUTE_STEPS);
        for (int step = 1; step <= drawing; step++) {
            int drawn = length * step / drawing;
            steps.add(new Step(made, drawn, search.expanded(), search.route().costs()[drawn - 1]));
        }
        if (length == 0) {
            steps.add(new Step(made, 0, search.expanded(), visits.costs()[made - 1]));
        }
        return steps;
    }

    /** Returns the steps a second, unless the user chooses. */
    public int speed() {
        return search.expanded() < STEPS_TO_PLAY_SLOWLY ? 10 : 40;
    }

    private static List<Integer> blend(int between, int... stops) {
        return IntStream.rangeClosed(0, between * (stops.length - 1))
                .mapToObj(shade -> {
                    int from = stops[shade / between];
                    int to = stops[Math.min(stops.length - 1, shade / between + 1)];
                    int share = shade % between;
                    return IntStream.of(0, 8, 16)
                            .map(shift -> (((from >> shift & 255) * (between - share) + (to >> shift & 255) * share)
                                            / between)
                                    << shift)
                            .sum();
                })
                .toList();
    }
}
