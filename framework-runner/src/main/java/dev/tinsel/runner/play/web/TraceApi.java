package dev.tinsel.runner.play.web;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.play.Choice;
import dev.tinsel.runner.play.LiveTrace;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.play.SearchMap;
import dev.tinsel.runner.play.Searches;
import dev.tinsel.runner.play.TracedRun;
import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.support.format.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api/traces}. Values are sent as text, since JavaScript cannot hold every {@code long}. */
final class TraceApi {
    private static final int MAX_TRACES = 4;
    private static final int MAX_STATES_OF_A_CELL = 12;

    private final PlayService service;
    private final Map<String, LiveTrace> byId = new LinkedHashMap<>(MAX_TRACES, 0.75f, true);

    /** The traces that made room for others. Their tabs must not start them again unasked, or tabs would take turns for ever. */
    private final Set<String> pushedOut = ConcurrentHashMap.newKeySet();

    TraceApi(PlayService service) {
        this.service = service;
    }

    /** @param replacedId the trace that this tab showed before, which is now closed */
    synchronized Response start(Choice choice, String replacedId) {
        close(replacedId);
        if (byId.size() == MAX_TRACES) {
            String leastUsed = byId.keySet().iterator().next();
            pushedOut.add(leastUsed);
            close(leastUsed);
        }
        String id = UUID.randomUUID().toString();
        byId.put(id, service.startLiveTrace(choice));
        return Response.of(new Json().put("id", id));
    }

    Response serve(String id, String action, ApiRequest request) {
        LiveTrace.Status status = find(id).map(LiveTrace::status).orElse(null);
        if (status == null) {
            return Response.error(pushedOut.contains(id) ? 410 : 404, "These searches are no longer kept.");
        }
        Searches searches = status.run().searches();
        return switch (action) {
            case "GET status" -> Response.of(status(status));
            case "GET search" -> Response.of(search(searches, searches.numbered(request.number("number"))));
            case "GET cell" -> {
                Trace.Search search = searches.numbered(request.number("number"));
                yield searches.map(search)
                        .map(map -> Response.of(cell(search, map, request.number("cell"))))
                        .orElseGet(Response::notFound);
            }
            default -> Response.notFound();
        };
    }

    synchronized void close() {
        byId.values().forEach(LiveTrace::close);
    }

    private synchronized Optional<LiveTrace> find(String id) {
        return Optional.ofNullable(byId.get(id)).filter(LiveTrace::isAlive);
    }

    private void close(String id) {
        Optional.ofNullable(byId.remove(id)).ifPresent(LiveTrace::close);
    }

    private static Json status(LiveTrace.Status status) {
        TracedRun run = status.run();
        Searches searches = run.searches();
        List<Json> entries = searches.trace().searches().stream()
                .map(search -> new Json()
                        .put("number", search.number())
                        .put("call", search.call())
                        .put("size", searches.size(search))
                        .put("result", searches.outcome(search).result()))
                .toList();
        Failure failure = run.failure();
        return new Json()
                .put("version", status.version())
                .put("edition", status.searchesVersion())
                .put("input", run.inputName())
                .put("running", run.result() == null)
                .put("answer", run.result() == null ? null : answer(run.result()))
                .put("error", failure == null ? null : Response.describe(failure))
                .put("searchesFailed", searches.ending() == Searches.Ending.FAILED)
                .put("begun", searches.trace().begun())
                .put("searches", entries)
                .put("main", searches.main().map(Trace.Search::number).orElse(null));
    }

    private static @Nullable Json answer(Result result) {
        if (result.solved() == null) {
            return null;
        }
        return new Json()
                .put("text", result.solved().answer().toString())
                .put("isGuess", result.isUnconfirmed())
                .put("isRight", result.isVerified())
                .put("expected", result.status() == Status.WRONG ? String.valueOf(result.expected()) : null)
                .put("guessed", result.guessedExpectation());
    }

    private static Json search(Searches searches, Trace.Search search) {
        Trace.Outcome outcome = searches.outcome(search);

        return new Json()
                .put("call", search.call())
                .put("summary", outcome.summary())
                .put("hasEnded", search.outcome() != null)
                .put("state", Response.toJson(outcome.state()))
                .put("stride", search.visits().stride())
                .put("table", Response.toJson(search.table()))
                .put("map", Response.toJson(searches.animation(search).orElse(null)));
    }

    /** Lists a cell's states: the marked ones, the route's, and then the other visits. */
    private static Json cell(Trace.Search search, SearchMap map, int cell) {
        Map<List<Object>, Json> found = new LinkedHashMap<>();
        for (Trace.States states :
                List.of(search.marks(), search.route(), search.visits().states())) {
            int[] cells = map.cellsOf(states);
            IntStream.range(0, cells.length).filter(i -> cells[i] == cell).forEach(i -> {
                long value = states.values()[i];
                String text = states.texts().get(i);
                String note = states.notes().get(i);
                String label = note.isEmpty() ? states.measure().toLowerCase(Locale.ROOT) + " " + value : note;
                found.putIfAbsent(
                        List.of(value, text), new Json().put("label", label).put("text", text));
            });
        }
        List<Json> listed = found.values().stream().limit(MAX_STATES_OF_A_CELL).toList();
        String place = "x " + range(map.x(cell), map.side()) + ", y " + range(map.y(cell), map.side());
        return new Json().put("place", place).put("states", listed).put("more", found.size() - listed.size());
    }

    private static String range(long least, long count) {
        return count == 1 ? Long.toString(least) : least + " to " + (least + count - 1);
    }
}
