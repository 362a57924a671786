package dev.tinsel.api.search;

/**
 * A state on a route through a {@link LevelGraph}.
 *
 * @param place the place
 * @param level 0 at the top, and one more for each descent
 * @param <S> the place
 */
public record OnLevel<S>(S place, int level) {}
