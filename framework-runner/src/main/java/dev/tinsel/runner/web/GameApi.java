package dev.tinsel.runner.web;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.Games;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.report.Json;
import dev.tinsel.runner.report.JsonReport;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes under {@code /api}, which only the page uses. */
public final class GameApi {
    private static final Pattern GAME_ROUTE = Pattern.compile("/api/games/([0-9a-f-]+)/([a-z]+)");

    private final Lobby lobby;
    private final List<Plugin> puzzles;
    private final int firstPuzzle;
    private final int firstPart;
    private final Games games = new Games();

    /** Takes the puzzles to offer, and which puzzle and part the page starts on. */
    public GameApi(Lobby lobby, List<Plugin> puzzles, Plugin first, int firstPart) {
        this.lobby = lobby;
        this.puzzles = puzzles;
        this.firstPuzzle = puzzles.indexOf(first);
        this.firstPart = firstPart;
    }

    Response serve(String method, String path, String query, byte[] body) {
        try {
            Matcher route = GAME_ROUTE.matcher(path);
            if (route.matches()) {
                return games.get(route.group(1))
                        .map(game -> act(game, method + " " + route.group(2), query, body))
                        .orElseGet(
                                () -> Response.error(404, "This game is no longer kept. Press Start for a new one."));
            }
            return switch (method + " " + path) {
                case "GET /api/puzzles" -> Response.of(puzzles());
                case "POST /api/games" -> start(query, body);
                default -> notFound();
            };
        } catch (PluginException e) {
            Failure failure = e.failure();
            Json error = JsonReport.failure(new Json(), failure);
            if (failure.place() != null) {
                error.put("excerpt", failure.place().excerpt())
                        .put("caret", failure.place().caret());
            }
            return Response.of(failure.kind() == Failure.Kind.BAD_INPUT ? 422 : 500, new Json().put("error", error));
        } catch (UserError | InputException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        }
    }

    private Json puzzles() {
        List<Json> entries = puzzles.stream()
                .map(plugin -> new Json()
                        .put("puzzle", plugin.day().toString())
                        .put("title", plugin.title())
                        .put("source", plugin.source())
                        .put("input", lobby.usualInput(plugin).name()))
                .toList();
        return new Json().put("puzzles", entries).put("selected", firstPuzzle).put("part", firstPart);
    }

    private Response start(String query, byte[] body) {
        int index = number(query, "puzzle");
        int part = number(query, "part");
        if (index >= puzzles.size() || part < 1 || part > 2) {
            throw new UserError("There is no such puzzle or part.");
        }
        Plugin plugin = puzzles.get(index);
        byte[] input = number(query, "own") == 1
                ? body
                : lobby.usualInput(plugin).content().get();
        Game game = lobby.start(plugin, input, part);
        return Response.of(turn(game.look()).put("id", games.add(game)));
    }

    private static Response act(Game game, String action, String query, byte[] body) {
        return switch (action) {
            case "GET turn" -> Response.of(turn(game.look()));
            case "POST resume" -> Response.of(turn(game.resume(history(body))));
            case "POST move" -> Response.of(turn(game.move(number(query, "index"))));
            case "POST undo" -> Response.of(turn(game.undo()));
            case "POST restart" -> Response.of(turn(game.restart()));
            case "GET hint" ->
                Response.of(game.bestFromHere()
                        .map(way -> new Json().put("length", way.length).put("move", way.length > 0 ? way[0] : null))
                        .orElseGet(Json::new));
            case "GET best" ->
                Response.of(new Json()
                        .put(
                                "length",
                                game.bestLength().stream().boxed().findFirst().orElse(null)));
            case "GET replay" -> Response.of(picture(game.replay(number(query, "step"))));
            case "GET watch" -> Response.of(picture(game.watch(number(query, "step"))));
            default -> notFound();
        };
    }

    private static Json turn(Game.Turn turn) {
        return picture(turn.picture())
                .put("made", turn.made())
                .put("history", turn.history())
                .put("refusal", turn.refusal());
    }

    private static Json picture(Reply.Picture picture) {
        char[] roles = new char[picture.roles().length];
        for (int cell = 0; cell < roles.length; cell++) {
            roles[cell] = (char) ('a' + picture.roles()[cell]);
        }
        return new Json()
                .put("width", picture.width())
                .put("height", picture.height())
                .put("glyphs", picture.glyphs())
                .put("roles", new String(roles))
                .put("roleNames", picture.roleNames())
                .put("links", picture.links())
                .put(
                        "facts",
                        picture.facts().entrySet().stream()
                                .map(fact -> List.of(fact.getKey(), fact.getValue()))
                                .toList())
                .put(
                        "moves",
                        picture.moves().stream()
                                .map(move -> new Json()
                                        .put("name", move.name())
                                        .put("key", move.key())
                                        .put("refusal", move.refusal()))
                                .toList())
                .put("won", picture.won())
                .put("watchable", picture.watchable())
                .put("warnings", picture.warnings());
    }

    private static int[] history(byte[] body) {
        try {
            return Arrays.stream(new String(body, StandardCharsets.UTF_8).split(","))
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new UserError("A game's history is a list of numbers.");
        }
    }

    private static int number(String query, String name) {
        Matcher value = Pattern.compile("(?:^|&)" + name + "=(\\d{1,9})(?:&|$)").matcher(query);
        if (!value.find()) {
            throw new UserError("The request needs a number for " + name + ".");
        }
        return Integer.parseInt(value.group(1));
    }

    private static Response notFound() {
        return Response.error(404, "There is nothing here.");
    }
}
