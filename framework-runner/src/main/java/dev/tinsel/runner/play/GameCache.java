package dev.tinsel.runner.play;

import dev.tinsel.runner.core.input.InputLimit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The open games by id. When there are too many, or their inputs are too large, the least recently used is dropped. */
public final class GameCache {
    private static final int MAX_GAMES = 16;
    private static final long MAX_INPUT_BYTES = 2L * InputLimit.BYTES;

    private final Map<String, Job> byId = new LinkedHashMap<>(MAX_GAMES, 0.75f, true);

    public synchronized String add(Job game) {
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

    public synchronized Optional<Job> get(String id) {
        return Optional.ofNullable(byId.get(id));
    }
}
