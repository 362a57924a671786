package dev.tinsel.runner.play.trace;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to say and draw of a search that has ended. It keeps states as they are, and asks for their texts only when it
 * is read, since of many searches most never are.
 */
final class Conclusion {
    private static final int CHARACTERS_A_ROW = 200;

    /**
     * A table with a row for each of some states.
     *
     * @param cells gives, for the index of a row, its cells before that of the state
     */
    record Table(String title, List<String> headings, List<Visit> states, IntFunction<List<?>> cells) {
        Trace.Table inWords() {
            List<String> texts = Wording.columns("", states, CHARACTERS_A_ROW).texts();
            List<List<String>> rows = IntStream.range(0, texts.size())
                    .mapToObj(row -> Stream.concat(
                                    cells.apply(row).stream().map(String::valueOf), Stream.of(texts.get(row)))
                            .toList())
                    .toList();
            return new Trace.Table(title, headings, rows);
        }
    }

    private String result;
    private String summary;
    private @Nullable VisitSample visits;
    private String routeMeasure = "";
    private List<Visit> route = List.of();
    private List<Visit> marks = List.of();
    private @Nullable Table table;
    private String stateTitle = "";
    private @Nullable Object state;

    /**
     * @param result the answer in a few words
     * @param summary the answer in a sentence or two
     */
    Conclusion(String result, String summary) {
        this.result = result;
        this.summary = summary;
    }

    /** Replaces the result, and adds a sentence about it to the summary. */
    Conclusion withResult(String words, String sentence) {
        result = words;
        summary += " " + sentence;
        return this;
    }

    /** Colours the map by these states, in place of those that were expanded. */
    Conclusion withVisits(VisitSample found) {
        visits = found;
        return this;
    }

    Conclusion withRoute(String measure, List<Visit> states) {
        routeMeasure = measure;
        route = states;
        return this;
    }

    /** @param states each with a note that says why it is marked */
    Conclusion withMarks(List<Visit> states) {
        marks = states;
        return this;
    }

    Conclusion withTable(String title, List<String> headings, List<Visit> states, IntFunction<List<?>> cells) {
        table = new Table(title, headings, states, cells);
        return this;
    }

    Conclusion withWholeState(String title, Object answer) {
        stateTitle = title;
        state = answer;
        return this;
    }

    @Nullable
    VisitSample visits() {
        return visits;
    }

    Trace.Outcome outcome(String question) {
        return new Trace.Outcome(
                question,
                result,
                summary,
                state == null ? null : new Trace.WholeState(stateTitle, Wording.whole(state)));
    }

    Trace.States route() {
        return Wording.columns(routeMeasure, route, CHARACTERS_A_ROW);
    }

    Trace.States marks() {
        return Wording.columns("", marks, CHARACTERS_A_ROW);
    }

    Optional<Table> table() {
        return Optional.ofNullable(table);
    }
}
