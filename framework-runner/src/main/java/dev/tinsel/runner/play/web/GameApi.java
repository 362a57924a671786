package dev.tinsel.runner.play.web;

import dev.tinsel.runner.core.input.InputLimit;
import dev.tinsel.runner.play.Choice;
import dev.tinsel.runner.play.Job;
import dev.tinsel.runner.play.PlayService;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.format.Json;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes under {@code /api/games}. The body of a request about a game holds the indexes of its moves so far. */
final class GameApi {
    private static final int MAX_GAMES = 16;
    private static final long MAX_INPUT_BYTES = 2L * InputLimit.BYTES;
    private static final int MAX_MOVES = 200_000;
    private static final Pattern COMMA = Pattern.compile(",");

    private final PlayService service;
    private final Map<String, Job> byId = new LinkedHashMap<>(MAX_GAMES, 0.75f, true);

    GameApi(PlayService service) {
        this.service = service;
    }

    /** By the hash the page can tell whether its moves were made on this very input. */
    Response start(Choice choice) {
        Job game = service.resolve(choice);
        return Response.of(new Json()
                .put("id", keep(game))
                .put("input", game.input().name())
                .put("hash", game.input().hash()));
    }

    Response serve(String id, String action, ApiRequest request) {
        Job game = find(id);
        if (game == null) {
            return Response.error(404, "This game is no longer kept. Press Start for a new one.");
        }
        int[] moves = parseMoves(request.body());
        return switch (action) {
            case "POST scene" -> draw(game, moves, -1);
            case "POST watch" -> draw(game, moves, request.number("ticks"));
            case "POST best" -> bestWay(game, moves);
            default -> Response.notFound();
        };
    }

    /** When there are too many games, or their inputs are too large, the least recently used is dropped. */
    private synchronized String keep(Job game) {
        String id = UUID.randomUUID().toString();
        byId.put(id, game);
        while (byId.size() > MAX_GAMES
                || byId.values().stream()
                                .mapToLong(kept -> kept.input().bytes().length)
                                .sum()
                        > MAX_INPUT_BYTES) {
            byId.remove(byId.keySet().iterator().next());
        }
        return id;
    }

    private synchronized @Nullable Job find(String id) {
        return byId.get(id);
    }

    private Response draw(Job game, int[] moves, long ticks) {
        return service.with(game.puzzle(), (round, plugin) -> Response.of(game.draw(round, plugin, moves, ticks)));
    }

    private Response bestWay(Job game, int[] moves) {
        Optional<int[]> way = service.with(game.puzzle(), (round, plugin) -> game.bestWay(round, plugin, moves));
        return Response.of(new Json().put("way", way.orElse(null)));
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
