package dev.tinsel.runner.core.catalog;

import dagger.Lazy;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** Finds the puzzles that a command is about, in three phases: list all, select some, and load only those. */
public final class Discovery {
    private final Lazy<Index> index;
    private final NameLookup lookup;
    private final Host host;
    private final ListingCache cache;
    private final Terminal terminal;

    @Inject
    Discovery(Lazy<Index> index, NameLookup lookup, Host host, ListingCache cache, Terminal terminal) {
        this.index = index;
        this.lookup = lookup;
        this.host = host;
        this.cache = cache;
        this.terminal = terminal;
    }

    /** Loads the selected solutions. A day that is broken is selected all the same, and gives a problem. */
    public Catalog select(Selection selection) {
        try {
            Index all = index.get();
            if (selection.isAll() && all.rows().isEmpty()) {
                terminal.note("There is no day here yet. To begin one, see tinsel --help.");
            }
            Predicate<Index.Row> selected = choose(all, selection);
            boolean listWasWrong = all.load(selected);
            if (listWasWrong) {
                // A name may mean another solution now.
                selected = choose(all, selection);
                all.load(selected);
            }
            return catalogOf(all, selected, selection.isAll());
        } finally {
            finish();
        }
    }

    /** Returns the days that some names mean, and loads none that it need not. */
    public Set<Day> daysCalled(List<String> names) {
        try {
            return lookUp(index.get(), names);
        } finally {
            finish();
        }
    }

    /** Returns the days of which the user has a solution, in order. */
    public Set<Day> ownDays() {
        return ownRows().stream().map(Index.Row::day).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the user's day whose file was written last. */
    public Optional<Day> lastSaved() {
        return ownRows().stream()
                .max(Comparator.comparingLong(row -> row.origin()
                        .file()
                        .map(file -> file.toFile().lastModified())
                        .orElse(0L)))
                .map(Index.Row::day);
    }

    private List<Index.Row> ownRows() {
        try {
            return index.get().rows().stream()
                    .filter(row -> row.day() != null && !row.origin().isBundled())
                    .toList();
        } finally {
            finish();
        }
    }

    private Predicate<Index.Row> choose(Index all, Selection selection) {
        Set<Day> days = lookUp(all, selection.names());
        Predicate<Index.Row> named = row -> selection.names().isEmpty() || days.contains(row.day());
        String source = selection.source();
        if (source == null) {
            return named;
        }
        Predicate<Index.Row> chosen = row -> row.isCalled(source) && (row.day() == null || named.test(row));
        if (all.rows().stream().noneMatch(chosen)) {
            String offered = all.rows().stream()
                    .filter(row -> named.test(row) && row.day() != null)
                    .map(row -> row.reader().sourceOf(row.solution()))
                    .distinct()
                    .collect(Collectors.joining(", "));
            throw notFound(all, "No selected puzzle comes from " + source + ". The sources are: " + offered + ".");
        }
        return chosen;
    }

    private Set<Day> lookUp(Index all, List<String> names) {
        if (names.isEmpty()) {
            return new HashSet<>();
        }
        try {
            return lookup.daysCalled(names, all);
        } catch (NameLookup.Unknown e) {
            // It may be one that failed before for a passing reason, such as a time-out.
            if (all.load(row -> row.day() == null)) {
                return lookUp(all, names);
            }
            throw notFound(all, String.valueOf(e.getMessage()));
        }
    }

    private Catalog catalogOf(Index all, Predicate<Index.Row> chosen, boolean everything) {
        List<Plugin> plugins = new ArrayList<>();
        Map<String, Problem> problems = new LinkedHashMap<>();
        boolean othersRan = false;
        for (Index.Row row : all.rows()) {
            OriginReader reader = row.reader();
            ListedSolution solution = row.solution();
            boolean selected = chosen.test(row);
            othersRan |=
                    !selected && reader.hasRun(solution) && !reader.origin().isBundled();
            if (solution.isBroken() && (selected || (solution.day() == null && !solution.isHelper()))) {
                boolean excused = everything
                        && solution.day() == null
                        && reader.origin().outline().mayBeHelper();
                problems.put(
                        reader.origin().name() + solution.fault(),
                        reader.problemOf(solution, selected && !excused ? 1 : 0));
            } else if (selected) {
                plugins.add(reader.pluginOf(solution));
            }
        }
        if (othersRan) {
            // What they left in the JVM must not trouble the selected ones.
            host.refresh();
        }
        plugins.sort((one, other) -> one.day().compareTo(other.day()));
        return new Catalog(plugins, withoutRepeats(problems.values()));
    }

    /** A broken helper's error is given once, as that of the day which uses it. */
    private static List<Problem> withoutRepeats(Collection<Problem> problems) {
        List<Problem> kept = new ArrayList<>(problems);
        for (Problem error : problems) {
            kept.removeIf(other -> other.exitStatus() < error.exitStatus()
                    && other.message().equals(error.message())
                    && other.message().contains(other.source()));
        }
        return kept;
    }

    /** What the user asked for may be among the broken whose day is unknown, so the error lists those. */
    private static UserError notFound(Index all, String message) {
        return new UserError(message
                + all.rows().stream()
                        .filter(row -> row.day() == null)
                        .map(row -> "\nNot loaded: " + row.origin().name() + ": "
                                + row.solution().fault())
                        .collect(Collectors.joining()));
    }

    private void finish() {
        cache.save();
        terminal.progress("");
    }
}
