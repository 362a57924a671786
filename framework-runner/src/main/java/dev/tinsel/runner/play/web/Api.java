package dev.tinsel.runner.play.web;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.play.Choice;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.play.PuzzleId;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.format.Json;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes under {@code /api}, which only the page uses. */
public final class Api implements AutoCloseable {
    private static final Pattern WITH_ID = Pattern.compile("/api/(games|traces)/([0-9a-f-]+)/([a-z]+)");

    private final PlayService service;
    private final Json opening;
    private final GameApi games;
    private final TraceApi traces;

    /**
     * Creates the routes.
     *
     * @param puzzles the puzzles to list at first
     * @param first the puzzle that the page opens on
     */
    public Api(PlayService service, List<Plugin> puzzles, Plugin first, int firstPart) {
        this.service = service;
        this.opening = list(puzzles).put("selected", entry(first)).put("part", firstPart);
        this.games = new GameApi(service);
        this.traces = new TraceApi(service);
    }

    @Override
    public void close() {
        traces.close();
    }

    Response serve(String method, String path, ApiRequest request) {
        try {
            Matcher route = WITH_ID.matcher(path);
            if (route.matches()) {
                String action = method + " " + route.group(3);
                return route.group(1).equals("games")
                        ? games.serve(route.group(2), action, request)
                        : traces.serve(route.group(2), action, request);
            }
            return switch (method + " " + path) {
                case "GET /api/puzzles" -> Response.of(opening);
                case "POST /api/puzzles" -> Response.of(list(service.allPuzzles()));
                case "GET /api/puzzle" -> Response.of(service.offerOf(puzzle(request)));
                case "GET /api/version" -> Response.of(new Json().put("version", service.version()));
                case "POST /api/games" -> games.start(choice(request));
                case "POST /api/traces" ->
                    traces.start(choice(request), request.text("after").orElse(""));
                default -> Response.notFound();
            };
        } catch (PluginException e) {
            int status = e.failure().kind() == Failure.Kind.BAD_INPUT ? 422 : 500;
            return Response.of(status, new Json().put("error", Response.describe(e.failure())));
        } catch (UserError | InputException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        }
    }

    private static Json list(List<Plugin> puzzles) {
        return new Json().put("puzzles", puzzles.stream().map(Api::entry).toList());
    }

    private static Json entry(Plugin plugin) {
        PuzzleId id = PuzzleId.of(plugin);
        return new Json().put("day", id.day()).put("source", id.source()).put("title", plugin.title());
    }

    private static PuzzleId puzzle(ApiRequest request) {
        String day = request.text("day").orElse("");
        String source = request.text("source").orElse("");
        if (!day.matches("\\d+/\\d+") || source.isEmpty()) {
            throw new UserError("The request needs a puzzle's day and source. Reload the page.");
        }
        return new PuzzleId(day, source);
    }

    private static Choice choice(ApiRequest request) {
        PuzzleId puzzle = puzzle(request);
        int part = request.number("part");
        if (part < 1 || part > 2) {
            throw new UserError("There is no part " + part + ".");
        }
        Optional<PuzzleInput> own = request.text("own").map(name -> new PuzzleInput(name, false, request::body));
        return new Choice(
                puzzle, part, own.orElse(null), request.text("example").orElse(null));
    }
}
