package dev.tinsel.runner.web;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.play.PartAndInput;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.report.Json;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes under {@code /api}, which only the page uses. */
public final class Api {
    private static final Pattern GAME = Pattern.compile("/api/games/([0-9a-f-]+)/([a-z]+)");
    private static final Pattern TRACE = Pattern.compile("/api/traces/([0-9a-f-]+)/([a-z]+)");

    private final PlayService service;
    private final Supplier<List<Plugin>> loadAllPuzzles;
    /** It only grows, since the page names a puzzle by its index. */
    private final CopyOnWriteArrayList<Plugin> puzzles;

    private final int firstPuzzle;
    private final int firstPart;
    private final GameApi games;
    private final TraceApi traces;

    /**
     * Creates the routes.
     *
     * @param puzzles the puzzles to offer at first
     * @param loadAllPuzzles called when the page asks for the full list
     * @param first the puzzle that the page opens on
     */
    public Api(
            PlayService service,
            PlayService.Overrides overrides,
            List<Plugin> puzzles,
            Supplier<List<Plugin>> loadAllPuzzles,
            Plugin first,
            int firstPart) {
        this.service = service;
        this.loadAllPuzzles = loadAllPuzzles;
        this.puzzles = new CopyOnWriteArrayList<>(puzzles);
        this.firstPuzzle = puzzles.indexOf(first);
        this.firstPart = firstPart;
        this.games = new GameApi(service);
        this.traces = new TraceApi(service, overrides);
    }

    Response serve(String method, String path, ApiRequest request) {
        try {
            Matcher game = GAME.matcher(path);
            if (game.matches()) {
                return games.serve(game.group(1), method + " " + game.group(2), request);
            }
            Matcher trace = TRACE.matcher(path);
            if (trace.matches()) {
                return traces.serve(trace.group(1), method + " " + trace.group(2), request);
            }
            return switch (method + " " + path) {
                case "GET /api/puzzles" -> Response.of(listPuzzles());
                case "POST /api/puzzles" -> Response.of(addOtherPuzzles());
                case "POST /api/games" -> games.start(partAndInput(request));
                case "POST /api/traces" ->
                    traces.start(partAndInput(request), request.text("after").orElse(""));
                default -> Response.notFound();
            };
        } catch (PluginException e) {
            int status = e.failure().kind() == Failure.Kind.BAD_INPUT ? 422 : 500;
            return Response.of(status, new Json().put("error", Response.describe(e.failure())));
        } catch (UserError | InputException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        }
    }

    private synchronized Json addOtherPuzzles() {
        for (Plugin plugin : loadAllPuzzles.get()) {
            if (puzzles.stream()
                    .noneMatch(known ->
                            known.day().equals(plugin.day()) && known.source().equals(plugin.source()))) {
                puzzles.add(plugin);
            }
        }
        return listPuzzles();
    }

    private Json listPuzzles() {
        List<Json> entries = puzzles.stream()
                .map(plugin -> new Json()
                        .put("puzzle", plugin.day().toString())
                        .put("title", plugin.title())
                        .put("source", plugin.source())
                        .put("input", service.usualInput(plugin).name())
                        .put("examples", service.exampleNames(plugin))
                        .put("view", service.hasView(plugin)))
                .toList();
        return new Json().put("puzzles", entries).put("selected", firstPuzzle).put("part", firstPart);
    }

    private PartAndInput partAndInput(ApiRequest request) {
        int index = request.number("puzzle");
        int part = request.number("part");
        if (index >= puzzles.size() || part < 1 || part > 2) {
            throw new UserError("There is no such puzzle or part.");
        }
        Integer example =
                request.text("example").map(text -> request.number("example")).orElse(null);
        return new PartAndInput(puzzles.get(index), part, request.number("own") == 1 ? request.body() : null, example);
    }
}
