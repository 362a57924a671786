package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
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
import java.util.stream.Stream;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Finds the puzzles that a command is about, in three phases: list all, select some, and load only those. */
public final class Discovery {
    private final Origins origins;
    private final Host host;
    private final ListingCache cache;
    private final DayArguments dates;
    private final Workspace workspace;
    private final Settings settings;
    private final Terminal terminal;
    private final Optional<Remedies> remedies;
    private @Nullable Index index;

    @Inject
    Discovery(
            Origins origins,
            Host host,
            ListingCache cache,
            DayArguments dates,
            Workspace workspace,
            Settings settings,
            Terminal terminal,
            Optional<Remedies> remedies) {
        this.origins = origins;
        this.host = host;
        this.cache = cache;
        this.dates = dates;
        this.workspace = workspace;
        this.settings = settings;
        this.terminal = terminal;
        this.remedies = remedies;
    }

    /** Loads the selected solutions. A day that is broken is selected all the same, and gives a problem. */
    public Catalog select(Selection selection) {
        try {
            Index all = list();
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
            return lookUp(list(), names);
        } finally {
            finish();
        }
    }

    /** Returns the days of which the user has a solution, in order. */
    public Set<Day> ownDays() {
        return ownRows().stream().map(row -> row.solution().day()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the user's day whose file was written last. */
    public Optional<Day> lastSaved() {
        return ownRows().stream()
                .max(Comparator.comparingLong(row -> row.reader()
                        .origin()
                        .file()
                        .map(file -> file.toFile().lastModified())
                        .orElse(0L)))
                .map(row -> row.solution().day());
    }

    /** Returns the years of the user's days, as far as the settings, the cache and the names of files tell. It loads nothing. */
    public Set<Integer> usersYears() {
        Set<Integer> years = new HashSet<>(origins.declaredYears());
        for (Origin origin : years.isEmpty() ? origins.find() : List.<Origin>of()) {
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

    private List<Index.Row> ownRows() {
        try {
            return list().rows().stream()
                    .filter(row -> row.solution().day() != null
                            && !row.reader().origin().isBundled())
                    .toList();
        } finally {
            finish();
        }
    }

    private Index list() {
        if (index == null) {
            index = new Index(origins.find(), host, cache, settings, terminal);
        }
        return index;
    }

    private Predicate<Index.Row> choose(Index all, Selection selection) {
        Set<Day> days = lookUp(all, selection.names());
        Predicate<Index.Row> named = row ->
                selection.names().isEmpty() || days.contains(row.solution().day());
        String source = selection.source();
        if (source == null) {
            return named;
        }
        Predicate<Index.Row> chosen =
                row -> row.isCalled(source) && (row.solution().day() == null || named.test(row));
        if (all.rows().stream().noneMatch(chosen)) {
            String offered = all.rows().stream()
                    .filter(row -> named.test(row) && row.solution().day() != null)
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
        List<ListedSolution> solutions =
                all.rows().stream().map(Index.Row::solution).toList();
        try {
            return new NameLookup(solutions, all.byFile(), dates, workspace, remedies).daysCalled(names);
        } catch (NameLookup.Unknown e) {
            // It may be one that failed before for a passing reason, such as a time-out.
            if (all.load(row -> row.solution().day() == null)) {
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
                        .filter(row -> row.solution().day() == null)
                        .map(row -> "\nNot loaded: " + row.reader().origin().name() + ": "
                                + row.solution().fault())
                        .collect(Collectors.joining()));
    }

    private void finish() {
        cache.save();
        terminal.progress("");
    }
}
