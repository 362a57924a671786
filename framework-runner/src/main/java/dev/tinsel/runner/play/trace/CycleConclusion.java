package dev.tinsel.runner.play.trace;

import static dev.tinsel.runner.play.trace.Wording.count;
import static dev.tinsel.runner.play.trace.Wording.number;

import dev.tinsel.api.internal.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The words and the picture of an iteration: where its cycle starts, how long it is, and the state that was asked for. */
final class CycleConclusion {
    /** Fewer than other tables have, since an iteration can be asked very often at no cost to itself. */
    private static final int MOST_ROWS = 1000;

    private CycleConclusion() {}

    /** @param expanded how many steps this question took, which earlier ones had not */
    static Conclusion of(Finding.Sequence found, long expanded) {
        int start = found.cycleStart();
        List<Visit> rows = IntStream.concat(
                        Conclusions.evenlySpaced(found.size(), MOST_ROWS), IntStream.of(start, found.askedFor()))
                .filter(step -> step >= 0)
                .distinct()
                .sorted()
                .mapToObj(step -> Visit.of(step, found.stateAt().apply(step), step, noteOn(step, found)))
                .toList();

        int shown = found.askedFor() < 0 ? start : found.askedFor();
        Object state = found.stateAt().apply(shown);
        String title = found.askedFor() < 0
                ? "The first state of the cycle"
                : "The state after " + count(found.answer(), "step");
        Conclusion conclusion = describe(found)
                .withWholeState(title, state)
                .withMarks(List.of(Visit.of(shown, state, shown, "step " + shown + ", " + noteOn(shown, found))))
                .withTable(
                        "The sequence: " + count(found.size(), "different state")
                                + Conclusions.thinned(rows, found.size()),
                        List.of("Step", "", "State"),
                        rows,
                        row -> List.of(rows.get(row).ordinal(), rows.get(row).note()));
        if (start >= 0) {
            List<Visit> loop = new ArrayList<>(rows);
            loop.removeIf(row -> row.ordinal() < start);
            loop.add(Visit.of(found.size(), found.stateAt().apply(start), found.size(), ""));
            conclusion.withRoute("In the cycle, step", loop);
        }
        if (expanded < found.size() - 1) {
            // An earlier question took the first steps, so this search has not seen them.
            VisitSample visits = new VisitSample("Step", Trace.Arrangement.AS_FOUND);
            rows.forEach(visits::add);
            conclusion.withVisits(visits);
        }
        return conclusion;
    }

    private static Conclusion describe(Finding.Sequence found) {
        if (found.cycleStart() < 0) {
            String steps = count(found.size() - 1, "step");
            return new Conclusion("no repeat yet", "No state came again in the " + steps + " that were taken.");
        }
        String length = count(found.size() - found.cycleStart(), "step");
        String cycle = "The cycle starts at step " + number(found.cycleStart()) + " and is " + length + " long.";
        String same = found.askedFor() < 0 || found.askedFor() == found.answer()
                ? ""
                : " So step " + number(found.answer()) + " has the state of step " + number(found.askedFor()) + ".";
        return new Conclusion("cycle of " + length, cycle + same);
    }

    private static String noteOn(int step, Finding.Sequence found) {
        List<String> notes = new ArrayList<>();
        if (step == found.cycleStart()) {
            notes.add("cycle starts");
        }
        if (step == found.askedFor()) {
            notes.add("asked for");
        }
        if (step == found.size() - 1 && found.cycleStart() >= 0) {
            notes.add("next is " + found.cycleStart() + " again");
        }
        return String.join(", ", notes);
    }
}
