package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.inject.Inject;

/** Selects first and loads after: names are looked up in what is remembered, and only their days are loaded. */
public final class Discovery {
    private final Supplier<List<Origin>> origins;
    private final Host host;
    private final ListingCache listings;
    private final DayArguments dates;
    private final Workspace workspace;
    private final Settings settings;
    private final Terminal terminal;
    private final List<Shelf> shelves = new ArrayList<>();
    private List<String> hidden = List.of();
    private boolean surveyed;

    @Inject
    Discovery(
            Supplier<List<Origin>> origins,
            Host host,
            ListingCache listings,
            DayArguments dates,
            Workspace workspace,
            Settings settings,
            Terminal terminal) {
        this.origins = origins;
        this.host = host;
        this.listings = listings;
        this.dates = dates;
        this.workspace = workspace;
        this.settings = settings;
        this.terminal = terminal;
    }

    /** Loads the selected solutions. A day that is broken is selected all the same, and gives a problem. */
    public Catalog select(Selection selection) {
        try {
            survey();
            BiPredicate<Shelf, Entry> wanted = resolve(selection);
            // Loading may correct an entry's day, and with it what a name means.
            while (load(wanted)) {
                wanted = resolve(selection);
            }
            return collect(wanted, selection.isAll());
        } finally {
            finish();
        }
    }

    /** Returns the days that some names mean, and loads none that it need not. */
    public Set<Day> daysCalled(List<String> names) {
        try {
            survey();
            return lookUp(names);
        } finally {
            finish();
        }
    }

    private void survey() {
        if (!surveyed) {
            surveyed = true;
            List<Origin> all = origins.get();
            hidden = settings.names("hide", name -> isAmong(all, name));
            for (Origin origin : all) {
                if (!isHidden(name -> Plugin.isCalled(origin.name(), name))) {
                    Shelf shelf = new Shelf(origin, host, listings);
                    terminal.progress("Loading " + origin.name());
                    shelf.survey();
                    shelves.add(shelf);
                }
            }
            for (String name : hidden) {
                if (!isAmong(all, name) && !hidesClass(name)) {
                    settings.warn(
                            "hide", "hide names " + name + ", which matches nothing. tinsel list shows the sources.");
                }
            }
        }
    }

    private static boolean isAmong(List<Origin> origins, String name) {
        return origins.stream().anyMatch(origin -> Plugin.isCalled(origin.name(), name));
    }

    private boolean hidesClass(String name) {
        return shelves.stream()
                .anyMatch(shelf -> shelf.entries().stream().anyMatch(entry -> shelf.isCalled(entry, name)));
    }

    private BiPredicate<Shelf, Entry> resolve(Selection selection) {
        Set<Day> days = lookUp(selection.names());
        BiPredicate<Shelf, Entry> named = (shelf, entry) -> selection.names().isEmpty() || days.contains(entry.day());
        String source = selection.source();
        if (source == null) {
            return named;
        }
        Set<String> offered = new LinkedHashSet<>();
        boolean found = false;
        for (Shelf shelf : shelves) {
            for (Entry entry : shown(shelf)) {
                found |= shelf.isCalled(entry, source) && (entry.day() == null || named.test(shelf, entry));
                if (named.test(shelf, entry) && entry.day() != null) {
                    offered.add(shelf.sourceOf(entry));
                }
            }
        }
        if (!found) {
            throw notFound("No selected puzzle comes from " + source + ". The sources are: "
                    + String.join(", ", offered) + ".");
        }
        return (shelf, entry) -> shelf.isCalled(entry, source) && (entry.day() == null || named.test(shelf, entry));
    }

    private Set<Day> lookUp(List<String> names) {
        if (names.isEmpty()) {
            return new HashSet<>();
        }
        List<Entry> entries = new ArrayList<>();
        Map<Path, List<Entry>> byFile = new HashMap<>();
        for (Shelf shelf : shelves) {
            List<Entry> shown = shown(shelf);
            entries.addAll(shown);
            if (shelf.origin().file().isPresent()) {
                byFile.put(shelf.origin().file().get(), shown);
            }
        }
        try {
            return new NameLookup(entries, byFile, dates, workspace).daysCalled(names);
        } catch (NameLookup.Unknown e) {
            // It may be one that failed before for a passing reason.
            if (load((shelf, entry) -> entry.day() == null)) {
                return lookUp(names);
            }
            throw notFound(String.valueOf(e.getMessage()));
        }
    }

    private boolean load(BiPredicate<Shelf, Entry> wanted) {
        boolean worked = false;
        for (Shelf shelf : shelves) {
            terminal.progress("Loading " + shelf.origin().name());
            worked |= shelf.load(entry -> wanted.test(shelf, entry) && isShown(shelf, entry));
        }
        return worked;
    }

    private Catalog collect(BiPredicate<Shelf, Entry> wanted, boolean all) {
        List<Plugin> plugins = new ArrayList<>();
        Map<String, Problem> problems = new LinkedHashMap<>();
        boolean othersRan = false;
        for (Shelf shelf : shelves) {
            for (Entry entry : shown(shelf)) {
                boolean selected = wanted.test(shelf, entry);
                othersRan |= !selected && shelf.hasRun(entry);
                if (entry.isBroken() && (selected || (entry.day() == null && !entry.isHelper()))) {
                    boolean excused =
                            all && entry.day() == null && shelf.origin().mayBeHelper();
                    problems.put(
                            shelf.origin().name() + entry.fault(),
                            shelf.problemOf(entry, selected && !excused ? 1 : 0));
                } else if (selected) {
                    plugins.add(shelf.pluginOf(entry));
                }
            }
        }
        if (othersRan) {
            host.refresh();
        }
        plugins.sort((one, other) -> one.day().compareTo(other.day()));
        return new Catalog(plugins, withoutEchoes(problems.values()));
    }

    /** A broken helper's error is given once, as that of the day which uses it. */
    private static List<Problem> withoutEchoes(Collection<Problem> problems) {
        List<Problem> kept = new ArrayList<>(problems);
        for (Problem error : problems) {
            kept.removeIf(other -> other.exitStatus() < error.exitStatus()
                    && other.message().equals(error.message())
                    && other.message().contains(other.source()));
        }
        return kept;
    }

    /** What the user asked for may be among the broken whose day is unknown, so the error lists those. */
    private UserError notFound(String message) {
        StringBuilder text = new StringBuilder(message);
        for (Shelf shelf : shelves) {
            for (Entry entry : shelf.entries()) {
                if (entry.day() == null) {
                    text.append("\nNot loaded: ")
                            .append(shelf.origin().name())
                            .append(": ")
                            .append(entry.fault());
                }
            }
        }
        return new UserError(text.toString());
    }

    private List<Entry> shown(Shelf shelf) {
        List<Entry> shown = new ArrayList<>();
        for (Entry entry : shelf.entries()) {
            if (isShown(shelf, entry)) {
                shown.add(entry);
            }
        }
        return shown;
    }

    private boolean isShown(Shelf shelf, Entry entry) {
        return !isHidden(name -> name.contains(":") && shelf.isCalled(entry, name));
    }

    private boolean isHidden(Predicate<String> isCalled) {
        for (String name : hidden) {
            if (isCalled.test(name)) {
                return true;
            }
        }
        return false;
    }

    private void finish() {
        listings.save();
        terminal.progress("");
    }
}
