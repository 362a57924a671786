package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.PerRound;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;

/** What all the engines find together. */
@PerRound
public final class Origins {
    private final Set<Engine> engines;
    private final ListingCache cache;

    @Inject
    Origins(Set<Engine> engines, ListingCache cache) {
        this.engines = engines;
        this.cache = cache;
    }

    /** Returns those that come with Tinsel, then the user's single files by their names, and then the rest. */
    List<Origin> find() {
        List<Origin> found = new ArrayList<>();
        for (Engine engine : engines) {
            found.addAll(engine.origins());
        }
        found.sort((one, other) ->
                rank(one) == rank(other) ? one.name().compareTo(other.name()) : rank(one) - rank(other));
        return found;
    }

    /** See {@link Engine#sourceStamp}. */
    public String sourceStamp() {
        return engines.stream().map(Engine::sourceStamp).collect(Collectors.joining());
    }

    /** See {@link Engine#builtPaths}. */
    public List<Path> builtPaths() {
        return engines.stream()
                .flatMap(engine -> engine.builtPaths().stream())
                .distinct()
                .toList();
    }

    /** See {@link Engine#declaredYears}. */
    public Set<Integer> declaredYears() {
        return engines.stream()
                .flatMap(engine -> engine.declaredYears().stream())
                .collect(Collectors.toSet());
    }

    /** Returns the years of the user's days, as far as the settings, the cache and the names of files tell. It loads nothing. */
    public Set<Integer> usersYears() {
        Set<Integer> years = new HashSet<>(declaredYears());
        for (Origin origin : years.isEmpty() ? find() : List.<Origin>of()) {
            if (!origin.isBundled()) {
                origin.outline().days().forEach(day -> years.add(day.year()));
                cache.of(origin).stream()
                        .flatMap(listing -> listing.solutions().stream())
                        .flatMap(solution -> Stream.ofNullable(solution.day()))
                        .forEach(day -> years.add(day.year()));
            }
        }
        return years;
    }

    private static int rank(Origin origin) {
        return origin.isBundled() ? 0 : origin.file().isPresent() ? 1 : 2;
    }
}
