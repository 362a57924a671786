package dev.tinsel.runner.play;

import dev.tinsel.runner.input.InputLimit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The open games. Past a number of them or of their inputs' bytes, the one unused for longest is forgotten. */
public final class Games {
    private static final int MOST_GAMES = 16;
    private static final long MOST_BYTES = 2L * InputLimit.BYTES;

    private final Map<String, Game> byId = new LinkedHashMap<>(MOST_GAMES, 0.75f, true);

    public synchronized String add(Game game) {
        String id = UUID.randomUUID().toString();
        byId.put(id, game);
        while (byId.size() > MOST_GAMES
                || byId.values().stream().mapToLong(Game::inputSize).sum() > MOST_BYTES) {
            byId.remove(byId.keySet().iterator().next());
        }
        return id;
    }

    public synchronized Optional<Game> get(String id) {
        return Optional.ofNullable(byId.get(id));
    }
}
