package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Digest;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One origin during one selection: its entries, and those of them that have been loaded. A failure costs only itself. */
final class Shelf {
    private final Origin origin;
    private final Host host;
    private final ListingCache listings;
    private final String stamp;
    private final Map<String, Failure> failures = new HashMap<>();
    private final Map<String, ClassSource> sources = new HashMap<>();
    private final Set<String> tried = new HashSet<>();
    private List<Entry> entries = List.of();
    private boolean wasHelper;
    private boolean current;
    private boolean opened;
    private @Nullable ClassSource source;

    Shelf(Origin origin, Host host, ListingCache listings) {
        this.origin = origin;
        this.host = host;
        this.listings = listings;
        this.stamp = origin.stamp();
        ListingCache.Listing listing = listings.of(origin).orElse(null);
        if (listing != null) {
            entries = listing.entries();
            wasHelper = entries.isEmpty() || entries.get(0).isHelper();
            current = listing.stamp() == digest();
        }
        Reply.Info presumed = current ? null : origin.presumed().orElse(null);
        if (presumed != null) {
            entries = List.of(new Entry("", presumed.day(), presumed.title(), ""));
            remember();
        }
    }

    Origin origin() {
        return origin;
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns the name that tells an entry from the other solutions of its day. */
    String sourceOf(Entry entry) {
        for (Entry other : entries) {
            if (entry.day() != null
                    && entry.day().equals(other.day())
                    && !other.className().equals(entry.className())) {
                return origin.name() + ":" + entry.className();
            }
        }
        return origin.name();
    }

    boolean isCalled(Entry entry, String name) {
        return Plugin.isCalled(origin.name(), name) || name.equalsIgnoreCase(sourceOf(entry));
    }

    /** Finds out its days, unless they are known. */
    void survey() {
        if (!current) {
            open();
        }
    }

    /** Loads the wanted entries that are not loaded yet, and tells whether that may have changed any entry. */
    boolean load(Predicate<Entry> wanted) {
        boolean worked = false;
        for (Entry entry : entries) {
            if (!opened && wanted.test(entry)) {
                open();
                worked = true;
            }
        }
        for (int i = 0; source != null && i < entries.size(); i++) {
            if (!tried.contains(entries.get(i).className()) && wanted.test(entries.get(i))) {
                entries.set(i, describe(source, entries.get(i)));
                worked = true;
            }
        }
        if (worked) {
            remember();
        }
        return worked;
    }

    /** Tells whether any of its code has run for an entry. */
    boolean hasRun(Entry entry) {
        return tried.contains(entry.className());
    }

    /** Takes a loaded entry that is not broken. */
    Plugin pluginOf(Entry entry) {
        return new Plugin(
                new PuzzleRef(Objects.requireNonNull(sources.get(entry.className())), entry.className()),
                Objects.requireNonNull(entry.day()),
                entry.title(),
                sourceOf(entry),
                origin.file(entry.className()).orElse(null),
                origin.isBundled());
    }

    Problem problemOf(Entry entry, int exitStatus) {
        Failure failure = failures.get(entry.fault());
        return new Problem(origin.name(), entry.fault(), failure == null ? List.of() : failure.trace(), exitStatus);
    }

    /** Builds and scans it, and loads the classes that alone know their day. */
    private void open() {
        opened = true;
        try {
            ClassSource built = origin.source();
            List<Entry> found = new ArrayList<>();
            for (Reply.Found type : origin.scan(host, built)) {
                found.add(entryOf(built, type));
            }
            if (found.isEmpty() && origin.whyEmpty().isPresent()) {
                throw new PluginException(origin.whyEmpty().get());
            }
            entries = found;
            source = built;
        } catch (PluginException e) {
            entries = lastKnown(noted(e));
        }
        remember();
    }

    private Entry entryOf(ClassSource built, Reply.Found type) {
        String name = type.className();
        Entry earlier = null;
        for (Entry entry : entries) {
            earlier = entry.className().equals(name) || entry.className().isEmpty() ? entry : earlier;
        }
        if (type.day() != null) {
            return new Entry(name, type.day(), name.substring(name.lastIndexOf('.') + 1), "");
        }
        if (earlier == null) {
            return describe(built, new Entry(name, origin.day().orElse(null), "", ""));
        }
        Entry entry = new Entry(name, earlier.day(), earlier.title(), earlier.fault());
        return current && earlier.className().equals(name) ? entry : describe(built, entry);
    }

    private Entry describe(ClassSource built, Entry entry) {
        tried.add(entry.className());
        try {
            ClassSource own = origin.source(built, entry.className());
            Reply.Info info = host.ask(new Request.Describe(new PuzzleRef(own, entry.className())));
            sources.put(entry.className(), info.staged() ? own.asStaged() : own);
            return new Entry(entry.className(), info.day(), info.title(), "");
        } catch (PluginException e) {
            return entry.broken(noted(e));
        }
    }

    /** What cannot be built is still the days of its last good build, or else the day of its path. */
    private List<Entry> lastKnown(String fault) {
        List<Entry> known = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.day() != null) {
                known.add(entry.broken(fault));
            }
        }
        if (wasHelper && origin.mayBeHelper()) {
            return List.of(Entry.HELPER.broken(fault));
        }
        return known.isEmpty() ? List.of(new Entry("", origin.day().orElse(null), "", fault)) : known;
    }

    private String noted(PluginException e) {
        failures.put(e.failure().message(), e.failure());
        return e.failure().message();
    }

    private void remember() {
        current = true;
        listings.put(origin, new ListingCache.Listing(digest(), List.copyOf(entries)));
    }

    /** An entry that has a day is loaded whenever that day is named. One without gets a new try when anything changes. */
    private long digest() {
        for (Entry entry : entries) {
            if (entry.day() == null) {
                return Digest.quick(stamp + origin.surroundings());
            }
        }
        return Digest.quick(stamp);
    }
}
