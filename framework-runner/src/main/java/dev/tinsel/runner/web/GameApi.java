package dev.tinsel.runner.web;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.GameCache;
import dev.tinsel.runner.play.PartAndInput;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.report.Json;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The routes under {@code /api/games}. */
final class GameApi {
    private final PlayService service;
    private final GameCache games = new GameCache();

    GameApi(PlayService service) {
        this.service = service;
    }

    Response start(PartAndInput chosen) {
        Game game = service.startGame(chosen);
        return Response.of(turn(game.current()).put("id", games.add(game)));
    }

    Response serve(String id, String action, ApiRequest request) {
        return games.get(id)
                .map(game -> serve(game, action, request))
                .orElseGet(() -> Response.error(404, "This game is no longer kept. Press Start for a new one."));
    }

    private static Response serve(Game game, String action, ApiRequest request) {
        return switch (action) {
            case "GET turn" -> Response.of(turn(game.current()));
            case "POST resume" -> Response.of(turn(game.resume(parseHistory(request.body()))));
            case "POST move" -> Response.of(turn(game.move(request.number("index"))));
            case "POST undo" -> Response.of(turn(game.undo()));
            case "POST restart" -> Response.of(turn(game.restart()));
            case "GET hint" ->
                Response.of(game.bestFromHere()
                        .map(way -> new Json().put("length", way.length).put("move", way.length > 0 ? way[0] : null))
                        .orElseGet(Json::new));
            case "GET best" ->
                Response.of(new Json().put("length", game.bestLength().orElse(null)));
            case "GET replay" -> Response.of(picture(game.replay(request.number("step"))));
            case "GET watch" -> Response.of(picture(game.watch(request.number("step"))));
            default -> Response.notFound();
        };
    }

    private static Json turn(Game.Turn turn) {
        return picture(turn.picture())
                .put("made", turn.moveCount())
                .put("history", turn.history())
                .put("refusal", turn.refusal());
    }

    /** Each cell's role is sent as a letter: {@code a} for the first of {@code roleNames}, and so on. */
    private static Json picture(Reply.Picture picture) {
        char[] roles = new char[picture.roles().length];
        for (int cell = 0; cell < roles.length; cell++) {
            roles[cell] = (char) ('a' + picture.roles()[cell]);
        }
        List<List<String>> facts = picture.facts().entrySet().stream()
                .map(fact -> List.of(fact.getKey(), fact.getValue()))
                .toList();
        List<Json> moves = picture.moves().stream()
                .map(move -> new Json()
                        .put("name", move.name())
                        .put("key", move.key())
                        .put("refusal", move.refusal()))
                .toList();
        return new Json()
                .put("width", picture.width())
                .put("height", picture.height())
                .put("glyphs", picture.glyphs())
                .put("roles", new String(roles))
                .put("roleNames", picture.roleNames())
                .put("links", picture.links())
                .put("facts", facts)
                .put("moves", moves)
                .put("won", picture.won())
                .put("watchable", picture.watchable())
                .put("warnings", picture.warnings());
    }

    private static int[] parseHistory(byte[] body) {
        try {
            return Arrays.stream(new String(body, StandardCharsets.UTF_8).split(","))
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new UserError("A game's history is a list of numbers.");
        }
    }
}
