package dev.tinsel.runner.web;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.Subject;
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

    private final Lobby lobby;
    private final Supplier<List<Plugin>> all;
    /** It only grows, since the page names a puzzle by its index. */
    private final CopyOnWriteArrayList<Plugin> puzzles;

    private final int firstPuzzle;
    private final int firstPart;
    private final GameApi games;
    private final TraceApi traces;

    /** Takes the puzzles to offer at once, what loads all when the page asks, and the puzzle and part that it starts on. */
    public Api(
            Lobby lobby,
            Lobby.Given given,
            List<Plugin> puzzles,
            Supplier<List<Plugin>> all,
            Plugin first,
            int firstPart) {
        this.lobby = lobby;
        this.all = all;
        this.puzzles = new CopyOnWriteArrayList<>(puzzles);
        this.firstPuzzle = puzzles.indexOf(first);
        this.firstPart = firstPart;
        this.games = new GameApi(lobby);
        this.traces = new TraceApi(lobby, given);
    }

    Response serve(String method, String path, Query query) {
        try {
            Matcher game = GAME.matcher(path);
            if (game.matches()) {
                return games.act(game.group(1), method + " " + game.group(2), query);
            }
            Matcher trace = TRACE.matcher(path);
            if (trace.matches()) {
                return traces.answer(trace.group(1), method + " " + trace.group(2), query);
            }
            return switch (method + " " + path) {
                case "GET /api/puzzles" -> Response.of(puzzles());
                case "POST /api/puzzles" -> Response.of(allPuzzles());
                case "POST /api/games" -> games.start(subject(query));
                case "POST /api/traces" ->
                    traces.start(subject(query), query.text("after").orElse(""));
                default -> Response.notFound();
            };
        } catch (PluginException e) {
            int status = e.failure().kind() == Failure.Kind.BAD_INPUT ? 422 : 500;
            return Response.of(status, new Json().put("error", Response.json(e.failure())));
        } catch (UserError | InputException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        }
    }

    private synchronized Json allPuzzles() {
        for (Plugin plugin : all.get()) {
            if (puzzles.stream()
                    .noneMatch(known ->
                            known.day().equals(plugin.day()) && known.source().equals(plugin.source()))) {
                puzzles.add(plugin);
            }
        }
        return puzzles();
    }

    private Json puzzles() {
        List<Json> entries = puzzles.stream()
                .map(plugin -> new Json()
                        .put("puzzle", plugin.day().toString())
                        .put("title", plugin.title())
                        .put("source", plugin.source())
                        .put("input", lobby.usualInput(plugin).name())
                        .put("examples", lobby.exampleNames(plugin))
                        .put("view", lobby.hasView(plugin)))
                .toList();
        return new Json().put("puzzles", entries).put("selected", firstPuzzle).put("part", firstPart);
    }

    private Subject subject(Query query) {
        int index = query.number("puzzle");
        int part = query.number("part");
        if (index >= puzzles.size() || part < 1 || part > 2) {
            throw new UserError("There is no such puzzle or part.");
        }
        Integer example =
                query.text("example").map(text -> query.number("example")).orElse(null);
        return new Subject(puzzles.get(index), part, query.number("own") == 1 ? query.body() : null, example);
    }
}
