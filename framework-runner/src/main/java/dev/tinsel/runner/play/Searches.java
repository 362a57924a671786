package dev.tinsel.runner.play;

import static dev.tinsel.runner.play.trace.Wording.count;

import dev.tinsel.api.Grid;
import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A part's searches, with the grid of its input to draw them over. */
public record Searches(Trace trace, @Nullable Grid grid, Ending ending) {
    static final Searches NONE = new Searches(new Trace(0, List.of()), null, Ending.NOT_YET);

    /** How the part that made the searches ended. */
    public enum Ending {
        NOT_YET,
        ENDED,
        FAILED,
        /** It crashed or was cancelled, so its searches may have gone on after they were last reported. */
        CUT_OFF
    }

    Searches after(Ending how) {
        return new Searches(trace, grid, how);
    }

    /**
     * Returns the search to show unless the user chooses: the one that expanded most states. If the part failed, it is
     * the last one that did not end, or else the last of all.
     */
    public Optional<Trace.Search> main() {
        Comparator<Trace.Search> first = ending == Ending.FAILED || ending == Ending.CUT_OFF
                ? Comparator.comparing(search -> search.outcome() == null)
                : Comparator.comparingLong(Trace.Search::expanded);
        return trace.searches().stream().max(first.thenComparingLong(Trace.Search::number));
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
    public Optional<SearchMap> map(Trace.Search search) {
        return SearchMap.of(search, grid);
    }

    public Optional<SearchAnimation> animation(Trace.Search search) {
        return map(search).map(map -> SearchAnimation.of(search, map));
    }

    /** Draws a search at {@code speed} steps a second or, if that is empty, at a speed that suits its size. */
    ExportedGif toGif(Trace.Search search, OptionalDouble speed) throws IOException {
        Optional<SearchAnimation> animation = animation(search);
        Trace.Outcome outcome = outcome(search);
        GifWriter gif = animation.isPresent()
                ? new SearchGif(search, outcome, animation.get()).draw(speed)
                : new TableGif(search, outcome).draw(speed);
        return gif.finish(describe(search));
    }

    /** Returns what a search found, or words for why it has found nothing. */
    public Trace.Outcome outcome(Trace.Search search) {
        if (search.outcome() != null) {
            return search.outcome();
        }
        String states = (ending == Ending.CUT_OFF ? "at least " : "") + count(search.expanded(), "state");
        return ending == Ending.NOT_YET
                ? new Trace.Outcome("", "running", "It is still running, and has expanded " + states + ".", null)
                : new Trace.Outcome("", "stopped", "It stopped without an answer, after " + states + ".", null);
    }

    /** Says how many states a search expanded. */
    public String size(Trace.Search search) {
        boolean mayBeMore = ending == Ending.CUT_OFF && search.outcome() == null;
        return (mayBeMore ? "at least " : "") + count(search.expanded(), "state") + " expanded";
    }

    private String describe(Trace.Search search) {
        return "search " + search.number() + " (" + search.call() + ": "
                + outcome(search).result() + "; " + size(search) + ")";
    }
}
