package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.request.Describe;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one origin in two steps: {@link #list} finds its days as cheaply as it can, and {@link #load} makes some of them
 * ready to run. A failure marks the solutions that it concerns as broken, and costs no other.
 */
final class OriginReader {
    private final Origin origin;
    private final Host host;
    private final ListingCache cache;
    private final String stamp;
    private List<ListedSolution> solutions = List.of();

    private boolean scanned;

    /** Whether the scan has succeeded. */
    private boolean sound;

    /** For each class that the host was asked to load, its build, unless that failed. */
    private final Map<String, Optional<Origin.Build>> loaded = new HashMap<>();

    /** This run's failures, by their messages. The cache keeps only the messages. */
    private final Map<String, Failure> failures = new HashMap<>();

    OriginReader(Origin origin, Host host, ListingCache cache) {
        this.origin = origin;
        this.host = host;
        this.cache = cache;
        this.stamp = origin.stamp();
    }

    Origin origin() {
        return origin;
    }

    List<ListedSolution> solutions() {
        return solutions;
    }

    /** Gets its days from the cache if it has not changed, else from its path, and only else by building it. */
    void list() {
        ListingCache.Listing cached = cache.of(origin).orElse(null);
        solutions = cached == null ? List.of() : cached.solutions();
        if (cached != null && cached.stamp() == digest()) {
            return;
        }
        Origin.Outline outline = origin.outline();
        if (outline.title() != null) {
            solutions = List.of(new ListedSolution("", outline.days().get(0), outline.title(), ""));
        } else {
            scan(false);
        }
        remember();
    }

    /** Loads the wanted solutions, and tells whether that has shown the list of its days to be wrong. */
    boolean load(Predicate<ListedSolution> wanted) {
        List<ListedSolution> before = solutions;
        if (before.stream().noneMatch(wanted)) {
            return false;
        }
        if (!scanned) {
            scan(true);
        }
        List<ListedSolution> after = new ArrayList<>();
        for (ListedSolution solution : solutions) {
            boolean due = wanted.test(solution) && !hasRun(solution);
            after.add(sound && due ? describe(solution) : solution);
        }
        solutions = after;
        remember();
        return before.size() != after.size()
                || IntStream.range(0, after.size()).anyMatch(i -> !before.get(i).isNamedLike(after.get(i)));
    }

    /** Tells whether any of its code may have run for a solution. */
    boolean hasRun(ListedSolution solution) {
        return loaded.containsKey(solution.className());
    }

    /** Returns the name that tells a solution from the others of its day. */
    String sourceOf(ListedSolution solution) {
        for (ListedSolution other : solutions) {
            if (solution.day() != null
                    && solution.day().equals(other.day())
                    && !other.className().equals(solution.className())) {
                return origin.name() + ":" + solution.className();
            }
        }
        return origin.name();
    }

    boolean isCalled(ListedSolution solution, String name) {
        return Plugin.isCalled(origin.name(), name) || name.equalsIgnoreCase(sourceOf(solution));
    }

    /** @param solution one that is loaded and not broken */
    Plugin pluginOf(ListedSolution solution) {
        Origin.Build own =
                loaded.getOrDefault(solution.className(), Optional.empty()).orElseThrow();
        return new Plugin(
                new PuzzleRef(own.source(), solution.className()),
                own.code(),
                Objects.requireNonNull(solution.day()),
                solution.title(),
                sourceOf(solution),
                own.file(),
                origin.isBundled(),
                own.entry(),
                own.notes());
    }

    Problem problemOf(ListedSolution solution, int exitStatus) {
        Failure failure = failures.getOrDefault(solution.fault(), Failure.of(Failure.Kind.FAILED, solution.fault()));
        return new Problem(origin.name(), solution.day(), failure, exitStatus);
    }

    /**
     * Builds it and lists its classes.
     *
     * @param unchanged whether the solutions so far are of the origin as it is now
     */
    private void scan(boolean unchanged) {
        scanned = true;
        try {

            List<ListedSolution> found = new ArrayList<>();
            for (Reply.Found type : origin.scan(host)) {
                found.add(identify(type, unchanged));
            }

            solutions = found;
            sound = true;
        } catch (PluginException e) {
            solutions = allBroken(faultOf(e));
        }
    }

    /** Only a {@code Puzzle} itself knows its day, so it is loaded unless that is known from before. */
    private ListedSolution identify(Reply.Found type, boolean unchanged) {
        String name = type.className();
        if (type.day() != null) {
            return new ListedSolution(name, type.day(), name.substring(name.lastIndexOf('.') + 1), "");
        }
        for (ListedSolution earlier : solutions) {
            if (earlier.className().equals(name) || earlier.className().isEmpty()) {
                return unchanged && earlier.className().equals(name)
                        ? earlier
                        : describe(new ListedSolution(name, earlier.day(), earlier.title(), ""));
            }
        }
        return describe(new ListedSolution(name, dayOfPath(), "", ""));
    }

    private ListedSolution describe(ListedSolution solution) {
        String name = solution.className();
        try {
            Origin.Build own = origin.build(host, name);
            Reply.Info info = host.ask(new Describe(new PuzzleRef(own.source(), name)));
            loaded.put(name, Optional.of(own));
            return new ListedSolution(name, info.day(), info.title(), "");
        } catch (PluginException e) {
            loaded.put(name, Optional.empty());
            return solution.broken(faultOf(e));
        }
    }

    /** What cannot be built is still what its last good build was: some days, or a helper. Else it is the day of its path. */
    private List<ListedSolution> allBroken(String fault) {
        if (cache.of(origin).isPresent()
                && solutions.stream().allMatch(ListedSolution::isHelper)
                && origin.outline().mayBeHelper()) {
            return List.of(new ListedSolution("", null, "", fault, true));
        }
        List<ListedSolution> dated = solutions.stream()
                .filter(solution -> solution.day() != null)
                .map(solution -> solution.broken(fault))
                .toList();
        return dated.isEmpty() ? List.of(new ListedSolution("", dayOfPath(), "", fault)) : dated;
    }

    /** Returns the day that the path of an origin of one file names. */
    private @Nullable Day dayOfPath() {
        return origin.file()
                .flatMap(file -> origin.outline().days().stream().findFirst())
                .orElse(null);
    }

    private String faultOf(PluginException e) {
        failures.put(e.failure().message(), e.failure());
        return e.failure().message();
    }

    private void remember() {
        cache.put(origin, new ListingCache.Listing(digest(), solutions));
    }

    /** A solution that has a day is loaded whenever that day is named. One without gets a new try when anything changes. */
    private long digest() {
        for (ListedSolution solution : solutions) {
            if (solution.day() == null) {
                return Digest.quick(stamp + origin.dependenciesStamp());
            }
        }
        return Digest.quick(stamp);
    }
}
