package dev.tinsel.runner.play.web;

import dev.tinsel.runner.play.Choice;
import dev.tinsel.runner.play.GameCache;
import dev.tinsel.runner.play.Job;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.format.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** The routes under {@code /api/games}. The body of a request about a game holds the indexes of its moves so far. */
final class GameApi {
    private static final int MAX_MOVES = 200_000;
    private static final Pattern COMMA = Pattern.compile(",");

    private final PlayService service;
    private final GameCache games = new GameCache();

    GameApi(PlayService service) {
        this.service = service;
    }

    /** By the hash the page can tell whether its moves were made on this very input. */
    Response start(Choice choice) {
        Job game = service.resolve(choice);
        return Response.of(new Json()
                .put("id", games.add(game))
                .put("input", game.input().name())
                .put("hash", game.input().hash()));
    }

    Response serve(String id, String action, ApiRequest request) {
        return games.get(id)
                .map(game -> serve(game, action, request))
                .orElseGet(() -> Response.error(404, "This game is no longer kept. Press Start for a new one."));
    }

    private Response serve(Job game, String action, ApiRequest request) {
        int[] moves = parseMoves(request.body());
        return switch (action) {
            case "POST scene" -> Response.of(picture(service.draw(game, moves, -1)));
            case "POST watch" -> Response.of(picture(service.draw(game, moves, request.number("ticks"))));
            case "POST best" ->
                Response.of(new Json().put("way", service.bestWay(game, moves).orElse(null)));
            default -> Response.notFound();
        };
    }

    /** Each cell's role is sent as a letter: {@code a} for the first of {@code roleNames}, and so on. */
    private static Json picture(Picture picture) {
        char[] roles = new char[picture.roles().length];
        for (int cell = 0; cell < roles.length; cell++) {
            roles[cell] = (char) ('a' + picture.roles()[cell]);
        }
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
                .put("facts", Response.pairs(picture.facts()))
                .put("moves", moves)
                .put("made", picture.movesMade())
                .put("won", picture.won())
                .put("watchable", picture.watchable())
                .put("warnings", picture.warnings());
    }

    private static int[] parseMoves(byte[] body) {
        try {
            int[] moves = COMMA.splitAsStream(new String(body, StandardCharsets.UTF_8))
                    .filter(index -> !index.isEmpty())
                    .limit(MAX_MOVES + 1)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (moves.length > MAX_MOVES) {
                throw new UserError("This game has gone on too long. Undo or restart.");
            }
            return moves;
        } catch (NumberFormatException e) {
            throw new UserError("A game's moves are a list of numbers.");
        }
    }
}
