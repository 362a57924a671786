package dev.tinsel.runner.web;

import dev.tinsel.runner.host.Trace;
import dev.tinsel.runner.play.LiveTrace;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.SearchMap;
import dev.tinsel.runner.play.Searches;
import dev.tinsel.runner.play.Sighting;
import dev.tinsel.runner.play.Spread;
import dev.tinsel.runner.play.Subject;
import dev.tinsel.runner.report.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** The routes of traces. A cost goes as text, since JavaScript's numbers do not hold every {@code long}. */
final class TraceApi {
    private static final int MOST_TRACES = 4;
    private static final int MOST_STATES_OF_A_CELL = 12;

    private final Lobby lobby;
    private final Lobby.Given given;
    private final Map<String, LiveTrace> byId = new LinkedHashMap<>(MOST_TRACES, 0.75f, true);

    TraceApi(Lobby lobby, Lobby.Given given) {
        this.given = given;
        this.lobby = lobby;
    }

    /** Takes also the id of a trace that is wanted no more. */
    synchronized Response start(Subject subject, String replaced) {
        forget(replaced);
        if (byId.size() == MOST_TRACES) {
            forget(byId.keySet().iterator().next());
        }
        String id = UUID.randomUUID().toString();
        byId.put(id, lobby.follow(subject, given));
        return Response.of(new Json().put("id", id));
    }

    Response answer(String id, String question, Query query) {
        Optional<LiveTrace.Status> status = find(id).map(LiveTrace::status);
        if (status.isEmpty()) {
            return Response.error(404, "These searches are no longer kept.");
        }
        Searches searches = status.get().sighting().searches();
        return switch (question) {
            case "GET status" -> Response.of(status(status.get()));
            case "GET search" -> Response.of(search(searches, searches.numbered(query.number("number"))));
            case "GET cell" -> {
                Trace.Search search = searches.numbered(query.number("number"));
                yield searches.spread(search)
                        .map(spread -> Response.of(cell(search, spread, query.number("cell"))))
                        .orElseGet(Response::notFound);
            }
            default -> Response.notFound();
        };
    }

    private synchronized Optional<LiveTrace> find(String id) {
        return Optional.ofNullable(byId.get(id)).filter(LiveTrace::isAlive);
    }

    private void forget(String id) {
        Optional.ofNullable(byId.remove(id)).ifPresent(LiveTrace::close);
    }

    private static Json status(LiveTrace.Status status) {
        Sighting sighting = status.sighting();
        List<Json> searches = sighting.searches().trace().searches().stream()
                .map(search -> new Json()
                        .put("number", search.number())
                        .put("call", search.call())
                        .put("expanded", search.expanded())
                        .put("thinned", search.stride() > 1)
                        .put("result", Searches.result(search)))
                .toList();
        return new Json()
                .put("version", status.version())
                .put("edition", status.edition())
                .put("running", sighting.isRunning())
                .put("answer", sighting.answer())
                .put("error", sighting.failure() == null ? null : Response.json(sighting.failure()))
                .put("begun", sighting.searches().trace().begun())
                .put("searches", searches)
                .put(
                        "main",
                        sighting.searches().main().map(Trace.Search::number).orElse(null));
    }

    /** The table is the route; of states without a place and a route, the first that were expanded. */
    private static Json search(Searches searches, Trace.Search search) {
        Optional<Spread> spread = searches.spread(search);
        boolean isRoute = spread.isPresent() || search.route().size() > 0;
        Trace.States states = isRoute ? search.route() : search.visits();
        long[] costs = states.costs();
        List<List<String>> table = IntStream.range(0, states.size())
                .mapToObj(i -> List.of(
                        Long.toString(states.ordinals()[i]),
                        Long.toString(costs[i]),
                        isRoute && i > 0 ? "+" + (costs[i] - costs[i - 1]) : "",
                        states.texts().get(i)))
                .toList();
        return new Json()
                .put("expanded", search.expanded())
                .put("stride", search.stride())
                .put("isRoute", isRoute)
                .put("length", table.isEmpty() ? 0 : states.ordinals()[states.size() - 1] + 1)
                .put("table", table)
                .put("map", spread.map(TraceApi::map).orElse(null));
    }

    private static Json map(Spread spread) {
        List<Json> steps = spread.steps().stream()
                .map(step -> new Json()
                        .put("visits", step.visits())
                        .put("route", step.route())
                        .put("expanded", step.expanded())
                        .put("cost", Long.toString(step.cost())))
                .toList();
        return new Json()
                .put("width", spread.map().width())
                .put("height", spread.map().height())
                .put("side", spread.map().side())
                .put("symbols", spread.map().symbols())
                .put("cells", spread.cells())
                .put("shades", spread.shades())
                .put("colours", Spread.SHADES)
                .put(
                        "costRange",
                        spread.costRange().stream().map(String::valueOf).toList())
                .put("route", spread.route())
                .put("steps", steps)
                .put("speed", spread.speed());
    }

    /** The route's states come first: a goal is never expanded, and thinning may have dropped any of the others. */
    private static Json cell(Trace.Search search, Spread spread, int cell) {
        Map<List<String>, Boolean> onRoute = new LinkedHashMap<>();
        statesAt(search.route(), spread.route(), cell).forEach(state -> onRoute.put(state, true));
        statesAt(search.visits(), spread.cells(), cell).forEach(state -> onRoute.putIfAbsent(state, false));
        List<Json> states = onRoute.entrySet().stream()
                .limit(MOST_STATES_OF_A_CELL)
                .map(state -> new Json()
                        .put("cost", state.getKey().get(0))
                        .put("text", state.getKey().get(1))
                        .put("onRoute", state.getValue()))
                .toList();
        SearchMap map = spread.map();
        String place = "x " + range(map.x(cell), map.side()) + ", y " + range(map.y(cell), map.side());
        return new Json().put("place", place).put("states", states).put("more", onRoute.size() - states.size());
    }

    private static List<List<String>> statesAt(Trace.States states, int[] cells, int cell) {
        return IntStream.range(0, cells.length)
                .filter(i -> cells[i] == cell)
                .mapToObj(i ->
                        List.of(Long.toString(states.costs()[i]), states.texts().get(i)))
                .toList();
    }

    private static String range(long least, long count) {
        return count == 1 ? Long.toString(least) : least + " to " + (least + count - 1);
    }
}
