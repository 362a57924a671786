package dev.tinsel.runner.play;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Trace;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A part's searches, with the grid of its input to draw them over. */
public record Searches(Trace trace, @Nullable Grid grid) {
    static final Searches NONE = new Searches(new Trace(0, List.of()), null);

    /** Returns the search to show unless the user chooses: the one that expanded most states, and of equals the last. */
    public Optional<Trace.Search> main() {
        return trace.searches().stream()
                .max(Comparator.comparingLong(Trace.Search::expanded).thenComparingLong(Trace.Search::number));
    }

    public Trace.Search numbered(long number) {
        return trace.searches().stream()
                .filter(search -> search.number() == number)
                .findFirst()
                .orElseThrow(() -> new UserError("Search " + number + " is not among those that were kept:"
                        + trace.searches().stream()
                                .map(search -> "\n  " + describe(search))
                                .collect(Collectors.joining())));
    }

    /** Returns a search as a picture, if its states have places. */
    public Optional<Spread> spread(Trace.Search search) {
        return SearchMap.of(search, grid).map(map -> new Spread(search, map));
    }

    /** Takes the steps a second, if the user chose. */
    public Animation film(Trace.Search search, OptionalDouble speed) throws IOException {
        Optional<Spread> spread = spread(search);
        return spread.isPresent() ? new SearchFilm(search, spread.get()).film(speed) : TableFilm.of(search, speed);
    }

    public static String result(Trace.Search search) {
        return Objects.requireNonNullElse(search.result(), "unfinished");
    }

    static String describe(Trace.Search search) {
        return String.format(
                Locale.ROOT,
                "search %d (%s: %s; %,d expanded)",
                search.number(),
                search.call(),
                result(search),
                search.expanded());
    }
}
