package dev.tinsel.runner.play.trace;

import static dev.tinsel.runner.play.trace.Wording.count;
import static dev.tinsel.runner.play.trace.Wording.number;

import dev.tinsel.api.internal.Finding;
import java.util.Collection;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Gives each kind of finding its own words and picture. */
final class Conclusions {
    static final int MOST_ROWS = 10_000;

    private static final String NO_ROUTE = "No route: it is proved that no goal can be reached.";
    private static final int STATES_OF_A_SET = 10;

    private Conclusions() {}

    /** @param expanded how many states the search expanded */
    static Conclusion of(Finding finding, long expanded) {
        if (finding instanceof Finding.ShortestRoute route) {
            return shortestRoute(route);
        } else if (finding instanceof Finding.LongestRoute route) {
            return longestRoute(route.states());
        } else if (finding instanceof Finding.BestState best) {
            return bestState(best);
        } else if (finding instanceof Finding.Components components) {
            return components(components.sets());
        } else if (finding instanceof Finding.RouteCount counted) {
            return routeCount(counted);
        } else if (finding instanceof Finding.Order order) {
            return order(order.states());
        } else if (finding instanceof Finding.Sequence sequence) {
            return CycleConclusion.of(sequence, expanded);
        } else if (finding instanceof Finding.Total sum) {
            return CycleConclusion.of(sum.sequence(), expanded)
                    .withResult("total " + sum.total(), "The steps gain " + number(sum.total()) + " in all.");
        } else if (finding instanceof Finding.StatesWithin near) {
            String states = count(near.count(), "state") + " within a cost of " + number(near.limit());
            return new Conclusion(states, states + ". The search looked no further.");
        } else if (finding instanceof Finding.AllStates all) {
            return new Conclusion(
                    count(all.count(), "state"), count(all.count(), "state") + " can be reached. There was no goal.");
        } else if (finding instanceof Finding.Distances distances) {
            String marks = count(distances.marks(), "mark");
            return new Conclusion(
                    marks,
                    "The distances between " + marks + ". A cost is the steps from the mark where its flood began.");
        } else if (finding instanceof Finding.Arrival arrival) {
            return new Conclusion(
                    Long.toString(arrival.tick()),
                    "The earliest arrival is at tick " + number(arrival.tick()) + ". Its route is too large to draw.");
        } else if (finding instanceof Finding.NoRoute) {
            return new Conclusion("no route", NO_ROUTE);
        }
        throw new IllegalArgumentException("There are no words for " + finding.getClass());
    }

    private static Conclusion shortestRoute(Finding.ShortestRoute found) {
        int size = found.states().size();
        long cost = found.costs()[size - 1];
        List<Visit> route = sample(found.states(), step -> found.costs()[step]);
        String arrival = found.answer() == cost ? "" : " It arrives at tick " + number(found.answer()) + ".";
        return new Conclusion(
                        Long.toString(found.answer()),
                        "A cheapest route costs " + number(cost) + ", in " + count(size - 1, "step") + "." + arrival)
                .withRoute("Route cost", route)
                .withTable(
                        "The route: " + count(size - 1, "step") + thinned(route, size),
                        List.of("Step", "Cost", "Added", "State"),
                        route,
                        row -> List.of(route.get(row).ordinal(), route.get(row).value(), added(route, row)));
    }

    private static String added(List<Visit> route, int row) {
        return row == 0
                ? ""
                : "+" + (route.get(row).value() - route.get(row - 1).value());
    }

    private static Conclusion longestRoute(List<?> states) {
        String steps = count(states.size() - 1, "step");
        List<Visit> route = sample(states, step -> step);
        return new Conclusion(
                        Integer.toString(states.size() - 1),
                        "A longest route takes " + steps
                                + ". The colours show the fewest steps from a start, not the most.")
                .withRoute("Route step", route)
                .withTable(
                        "The longest route: " + steps + thinned(route, states.size()),
                        List.of("Step", "State"),
                        route,
                        row -> List.of(route.get(row).ordinal()));
    }

    private static Conclusion bestState(Finding.BestState found) {
        int last = found.states().size() - 1;
        long score = found.scores()[last];
        List<Visit> route = sample(found.states(), step -> found.scores()[step]);
        return new Conclusion(
                        "score " + score,
                        "The best score is " + number(score) + ", at a state " + count(last, "step") + " from a start."
                                + " States whose bound could not beat it were passed over.")
                .withRoute("Score on the route", route)
                .withMarks(List.of(Visit.of(last, found.states().get(last), score, "the best state, score " + score)))
                .withWholeState("The best state", found.states().get(last))
                .withTable(
                        "The route to the best state: " + count(last, "step") + thinned(route, last + 1),
                        List.of("Step", "Score", "State"),
                        route,
                        row -> List.of(route.get(row).ordinal(), route.get(row).value()));
    }

    private static Conclusion components(List<? extends Collection<?>> sets) {
        VisitSample visits = new VisitSample("Set", Trace.Arrangement.BY_SET);
        long ordinal = 0;
        int largest = 0;
        for (int set = 1; set <= sets.size(); set++) {
            Collection<?> states = sets.get(set - 1);
            String note = "set " + set + ", of " + count(states.size(), "state");
            for (Object state : states) {
                visits.add(Visit.of(ordinal++, state, set, note));
            }
            largest = Math.max(largest, states.size());
        }
        List<Visit> rows = evenlySpaced(sets.size(), MOST_ROWS)
                .mapToObj(set -> new Visit(
                        set,
                        sets.get(set).stream().limit(STATES_OF_A_SET).toList(),
                        null,
                        sets.get(set).size(),
                        ""))
                .toList();
        String found = count(sets.size(), "connected set");
        return new Conclusion(count(sets.size(), "set"), found + ". The largest has " + count(largest, "state") + ".")
                .withVisits(visits)
                .withTable(
                        found + thinned(rows, sets.size()),
                        List.of("Set", "Size", largest > STATES_OF_A_SET ? "Its first states" : "Its states"),
                        rows,
                        row -> List.of(
                                rows.get(row).ordinal() + 1, rows.get(row).value()));
    }

    private static Conclusion routeCount(Finding.RouteCount found) {
        String routes = count(found.total(), "route");
        int size = found.goals().size();
        if (size == 0) {
            return new Conclusion(routes, NO_ROUTE);
        }
        List<?> counts =
                evenlySpaced(size, MOST_ROWS).mapToObj(found.routes()::get).toList();
        List<Visit> goals = evenlySpaced(size, MOST_ROWS)
                .mapToObj(goal -> Visit.of(
                        goal,
                        found.goals().get(goal),
                        0,
                        "a goal, with " + count(found.routes().get(goal), "route")))
                .toList();
        return new Conclusion(routes, "It counted " + routes + " to " + count(size, "goal") + ".")
                .withMarks(goals)
                .withTable(
                        count(size, "goal") + thinned(goals, size),
                        List.of("Goal", "Routes", "State"),
                        goals,
                        row -> List.of(goals.get(row).ordinal() + 1, counts.get(row)));
    }

    private static Conclusion order(List<?> states) {
        VisitSample visits = new VisitSample("Position", Trace.Arrangement.AS_FOUND);
        for (int i = 0; i < states.size(); i++) {
            visits.add(Visit.of(i, states.get(i), i + 1, ""));
        }
        List<Visit> rows = sample(states, i -> i + 1);
        String all = count(states.size(), "state");
        return new Conclusion(all + " in order", all + ", in an order in which every step points forward.")
                .withVisits(visits)
                .withTable(
                        "The order" + thinned(rows, states.size()),
                        List.of("Position", "State"),
                        rows,
                        row -> List.of(rows.get(row).value()));
    }

    private static List<Visit> sample(List<?> states, IntToLongFunction valueAt) {
        return evenlySpaced(states.size(), MOST_ROWS)
                .mapToObj(i -> Visit.of(i, states.get(i), valueAt.applyAsLong(i), ""))
                .toList();
    }

    /** Returns at most some number of the indexes of a list, with the first and the last among them. */
    static IntStream evenlySpaced(int size, int most) {
        int kept = Math.min(size, most);
        return IntStream.range(0, kept).map(i -> (int) ((long) i * (size - 1) / Math.max(1, kept - 1)));
    }

    /** Returns what to add to the title of a table that has rows for only some of its states. */
    static String thinned(List<Visit> rows, int size) {
        return rows.size() < size ? ", thinned to " + count(rows.size(), "row") : "";
    }
}
