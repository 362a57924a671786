package dev.tinsel.runner.web;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.play.Game;
import dev.tinsel.runner.play.Games;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.play.Subject;
import dev.tinsel.runner.report.Json;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The routes of games. */
final class GameApi {
    private final Lobby lobby;
    private final Games games = new Games();

    GameApi(Lobby lobby) {
        this.lobby = lobby;
    }

    Response start(Subject subject) {
        Game game = lobby.start(subject);
        return Response.of(turn(game.look()).put("id", games.add(game)));
    }

    Response act(String id, String action, Query query) {
        return games.get(id)
                .map(game -> act(game, action, query))
                .orElseGet(() -> Response.error(404, "This game is no longer kept. Press Start for a new one."));
    }

    private static Response act(Game game, String action, Query query) {
        return switch (action) {
            case "GET turn" -> Response.of(turn(game.look()));
            case "POST resume" -> Response.of(turn(game.resume(history(query.body()))));
            case "POST move" -> Response.of(turn(game.move(query.number("index"))));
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
            case "GET replay" -> Response.of(picture(game.replay(query.number("step"))));
            case "GET watch" -> Response.of(picture(game.watch(query.number("step"))));
            default -> Response.notFound();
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
}
