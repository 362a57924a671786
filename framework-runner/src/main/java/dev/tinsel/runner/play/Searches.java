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

    /** Returns the search that expanded most states, the later one in a tie. It is shown unless the user chooses. */
    public Optional<Trace.Search> largest() {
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

    /** Returns nothing if the states of the search have no places. */
    public Optional<SearchAnimation> animation(Trace.Search search) {
        return SearchMap.of(search, grid).map(map -> new SearchAnimation(search, map));
    }

    /** Draws a search at {@code speed} steps a second or, if that is empty, at a speed that suits its size. */
    public ExportedGif toGif(Trace.Search search, OptionalDouble speed) throws IOException {
        Optional<SearchAnimation> animation = animation(search);
        return animation.isPresent() ? new SearchGif(search, animation.get()).draw(speed) : TableGif.of(search, speed);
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
