package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The solutions that all origins list, without those that the {@code hide} setting names. */
final class Index {
    /** A solution, and the reader of its origin. */
    record Row(OriginReader reader, ListedSolution solution) {
        Origin origin() {
            return reader.origin();
        }

        @Nullable
        Day day() {
            return solution.day();
        }

        boolean isCalled(String source) {
            return reader.isCalled(solution, source);
        }
    }

    private final List<OriginReader> readers = new ArrayList<>();
    private final List<String> hidden;
    private final Terminal terminal;

    /** Lists each origin, and warns of a name in {@code hide} that matches nothing. */
    @Inject
    Index(Origins all, Host host, ListingCache cache, Settings settings, Terminal terminal) {
        List<Origin> origins = all.find();
        this.terminal = terminal;
        hidden = settings.names("hide", name -> isAmong(origins, name));
        for (Origin origin : origins) {
            if (hidden.stream().noneMatch(name -> Plugin.isCalled(origin.name(), name))) {
                OriginReader reader = new OriginReader(origin, host, cache);
                terminal.progress("Loading " + origin.name());
                reader.list();
                readers.add(reader);
            }
        }
        for (String name : hidden) {
            if (!JarEngine.BUNDLED.contains(name)
                    && !isAmong(origins, name)
                    && allRows().stream().noneMatch(row -> row.isCalled(name))) {
                settings.warn("hide", "hide names " + name + ", which matches nothing. tinsel list shows the sources.");
            }
        }
    }

    List<Row> rows() {
        List<Row> rows = allRows();
        rows.removeIf(this::isHidden);
        return rows;
    }

    /** Returns the solutions of the origin that is some file, if one is. A helper has none. */
    Optional<List<ListedSolution>> inFile(Path file) {
        return readers.stream()
                .filter(reader -> reader.origin().file().equals(Optional.of(file)))
                .map(OriginReader::solutions)
                .findFirst();
    }

    /** Loads some rows, and tells whether any has turned out to have another day or title than was listed. */
    boolean load(Predicate<Row> wanted) {
        boolean corrected = false;
        for (OriginReader reader : readers) {
            terminal.progress("Loading " + reader.origin().name());
            corrected |= reader.load(solution -> {
                Row row = new Row(reader, solution);
                return wanted.test(row) && !isHidden(row);
            });
        }
        return corrected;
    }

    private List<Row> allRows() {
        List<Row> rows = new ArrayList<>();
        for (OriginReader reader : readers) {
            for (ListedSolution solution : reader.solutions()) {
                rows.add(new Row(reader, solution));
            }
        }
        return rows;
    }

    private boolean isHidden(Row row) {
        for (String name : hidden) {
            if (row.isCalled(name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAmong(List<Origin> origins, String name) {
        return origins.stream().anyMatch(origin -> Plugin.isCalled(origin.name(), name));
    }
}
