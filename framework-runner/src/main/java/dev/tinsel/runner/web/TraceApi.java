package dev.tinsel.runner.web;

import dev.tinsel.runner.host.Trace;
import dev.tinsel.runner.play.LiveTrace;
import dev.tinsel.runner.play.PartAndInput;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.play.SearchAnimation;
import dev.tinsel.runner.play.SearchMap;
import dev.tinsel.runner.play.Searches;
import dev.tinsel.runner.play.TracedRun;
import dev.tinsel.runner.report.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** The routes under {@code /api/traces}. Costs are sent as text, since JavaScript cannot hold every {@code long}. */
final class TraceApi {
    private static final int MAX_TRACES = 4;
    private static final int MAX_STATES_OF_A_CELL = 12;

    private final PlayService service;
    private final PlayService.Overrides overrides;
    private final Map<String, LiveTrace> byId = new LinkedHashMap<>(MAX_TRACES, 0.75f, true);

    TraceApi(PlayService service, PlayService.Overrides overrides) {
        this.overrides = overrides;
        this.service = service;
    }

    /** @param replacedId the trace that this tab showed before, which is now closed */
    synchronized Response start(PartAndInput chosen, String replacedId) {
        close(replacedId);
        if (byId.size() == MAX_TRACES) {
            close(byId.keySet().iterator().next());
        }
        String id = UUID.randomUUID().toString();
        byId.put(id, service.startLiveTrace(chosen, overrides));
        return Response.of(new Json().put("id", id));
    }

    Response serve(String id, String action, ApiRequest request) {
        Optional<LiveTrace.Status> status = find(id).map(LiveTrace::status);
        if (status.isEmpty()) {
            return Response.error(404, "These searches are no longer kept.");
        }
        Searches searches = status.get().run().searches();
        return switch (action) {
            case "GET status" -> Response.of(status(status.get()));
            case "GET search" -> Response.of(search(searches, searches.numbered(request.number("number"))));
            case "GET cell" -> {
                Trace.Search search = searches.numbered(request.number("number"));
                yield searches.animation(search)
                        .map(animation -> Response.of(cell(search, animation, request.number("cell"))))
                        .orElseGet(Response::notFound);
            }
            default -> Response.notFound();
        };
    }

    private synchronized Optional<LiveTrace> find(String id) {
        return Optional.ofNullable(byId.get(id)).filter(LiveTrace::isAlive);
    }

    private void close(String id) {
        Optional.ofNullable(byId.remove(id)).ifPresent(LiveTrace::close);
    }

    private static Json status(LiveTrace.Status status) {
        TracedRun run = status.run();
        List<Json> searches = run.searches().trace().searches().stream()
                .map(search -> new Json()
                        .put("number", search.number())
                        .put("call", search.call())
                        .put("expanded", search.expanded())
                        .put("thinned", search.stride() > 1)
                        .put("result", Searches.result(search)))
                .toList();
        return new Json()
                .put("version", status.version())
                .put("edition", status.searchesVersion())
                .put("running", run.isRunning())
                .put("answer", run.answer())
                .put("error", run.failure() == null ? null : Response.describe(run.failure()))
                .put("begun", run.searches().trace().begun())
                .put("searches", searches)
                .put("main", run.searches().largest().map(Trace.Search::number).orElse(null));
    }

    /** The table lists the route. A search with neither places nor a route lists its first expanded states instead. */
    private static Json search(Searches searches, Trace.Search search) {
        Optional<SearchAnimation> animation = searches.animation(search);
        boolean isRoute = animation.isPresent() || search.route().size() > 0;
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
                .put("map", animation.map(TraceApi::map).orElse(null));
    }

    private static Json map(SearchAnimation animation) {
        List<Json> steps = animation.steps().stream()
                .map(step -> new Json()
                        .put("visits", step.visits())
                        .put("route", step.routeStates())
                        .put("expanded", step.expanded())
                        .put("cost", Long.toString(step.cost())))
                .toList();
        return new Json()
                .put("width", animation.map().width())
                .put("height", animation.map().height())
                .put("side", animation.map().side())
                .put("symbols", animation.map().symbols())
                .put("cells", animation.cells())
                .put("shades", animation.shades())
                .put("colours", SearchAnimation.SHADES)
                .put(
                        "costRange",
                        animation.costRange().stream().map(String::valueOf).toList())
                .put("route", animation.route())
                .put("steps", steps)
                .put("speed", animation.defaultSpeed());
    }

    /** Lists a cell's states, the route's first. The visits alone lack the goal, and may have been thinned. */
    private static Json cell(Trace.Search search, SearchAnimation animation, int cell) {
        Map<List<String>, Boolean> onRoute = new LinkedHashMap<>();
        statesAt(search.route(), animation.route(), cell).forEach(state -> onRoute.put(state, true));
        statesAt(search.visits(), animation.cells(), cell).forEach(state -> onRoute.putIfAbsent(state, false));
        List<Json> states = onRoute.entrySet().stream()
                .limit(MAX_STATES_OF_A_CELL)
                .map(state -> new Json()
                        .put("cost", state.getKey().get(0))
                        .put("text", state.getKey().get(1))
                        .put("onRoute", state.getValue()))
                .toList();
        SearchMap map = animation.map();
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
