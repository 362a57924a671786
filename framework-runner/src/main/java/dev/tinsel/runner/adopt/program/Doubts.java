package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.ReturnValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an outcome of what an adopted day returned and printed, and holds it against each reason to call it a guess. */
record Doubts(Recipe recipe, ProgramEnvironment environment) {

    /** Judges the call that has just solved one part. */
    Parts.Outcome ofPart(EntryPoint entry, int part, @Nullable Object returned) {
        if (!recipe.isChosen() && !entry.prints()) {
            // Reading much debugging output is slow, and it matters here only if there is a doubt.
            Parts.Outcome outcome = ofPart(entry, part, returned, new Transcript(false));
            if (outcome.doubt() == null) {
                return outcome;
            }
        }
        return ofPart(entry, part, returned, environment.transcript);
    }

    private Parts.Outcome ofPart(EntryPoint entry, int part, @Nullable Object returned, Transcript transcript) {
        List<String> shown = linesOf(returned, recipe.isChosen());
        Printout printed = transcript.printout(shown);
        ReadLog.Finding finding =
                environment.reads.ofPart(entry.prints() ? printed.lineOf(part, false) : Integer.MAX_VALUE);
        return entry.prints() || !shown.isEmpty()
                ? ofPrinted(read(printed.outcome(part, false), part, printed), printed, finding)
                : ofReturned(ReturnValues.outcome(entry, returned, Answer.noSuchPart()), part, printed, finding);
    }

    Parts.Outcome ofReturned(Parts.Outcome returned, int part, Printout printed, ReadLog.Finding finding) {
        return ofPrinted(ofPlaceholder(returned, part, recipe.isChosen(), printed), printed, finding);
    }

    /** Picks among the printed values as the day's item says. */
    Parts.Outcome read(Parts.Outcome outcome, int part, Printout printed) {
        boolean wholeDay = recipe.choice().isWholeDay();
        return recipe.reading().pick(outcome, part, wholeDay, which -> printed.values(which, wholeDay));
    }

    /** Adds the doubts that hold however an answer was given: of the entry that Tinsel chose, and of the input that it read. */
    Parts.Outcome ofPrinted(Parts.Outcome outcome, Printout printed, ReadLog.Finding finding) {
        boolean unwritten = outcome.doubt() == null && outcome.answer().text().isEmpty();
        if (unwritten) {
            return outcome;
        }
        String doubt = recipe.choice().doubt();
        List<String> output = printed.lastLines();
        Parts.Outcome doubted = doubt.isEmpty() ? outcome : outcome.guessed(doubt, output);
        return new InputCheck(recipe, environment, output).apply(doubted, finding);
    }

    /**
     * A method that Tinsel chose may return a type of the project's own, or a {@code double} as text, which no answer is. Either is
     * read as if it were printed.
     */
    static List<String> linesOf(@Nullable Object returned, boolean chosen) {
        if (!chosen || returned == null) {
            return List.of();
        }
        boolean isDecimal = returned instanceof String text && text.matches("-?\\d+\\.\\d+(E\\d+)?");
        return isDecimal || !ReturnValues.mayAnswer(returned.getClass()) ? ReturnValues.lines(returned) : List.of();
    }

    /**
     * Doubts an answer, such as 0 or -1, that a part mostly gives because it is not written, or prints its real answer. What
     * it printed is then the better guess, unless it returned a note that holds a value, as {@code Total: 42} does.
     *
     * @param chosen whether Tinsel chose the method, so that nobody has vouched for a text that reads like a note
     */
    static Parts.Outcome ofPlaceholder(Parts.Outcome returned, int part, boolean chosen, Printout printed) {
        String text = returned.answer().toString();
        // A part that prints its answer may return its own number.
        boolean odd = chosen
                && returned.answer().text().isPresent()
                && (isNote(text)
                        || (text.equals(Integer.toString(part))
                                && !printed.values(part, false).isEmpty()));
        if (!Doubt.isPlaceholder(text) && !odd) {
            return returned;
        }
        Printout note = new Printout(List.of(text), 0, true);
        boolean holdsValue = text.contains(" ") && !note.values(part, false).isEmpty();
        Printout printout = holdsValue ? note : printed;
        Answer guess = printout.outcome(part, false).answer();
        List<Doubt.Value> values = new ArrayList<>(printout.values(part, false));
        values.add(new Doubt.Value(text, "returned " + text));
        String reason = "It returned " + text + ", as a part does that is not written or that prints its answer.";
        return Parts.Outcome.of(guess.text().isPresent() ? guess : returned.answer())
                .doubted(new Doubt(reason, printout.lastLines(), values));
    }

    /** No puzzle's answer has a space in it, unless it is a picture of several lines. */
    private static boolean isNote(String text) {
        return text.lines().count() <= 1 && (text.strip().contains(" ") || ReturnValues.isPlaceholder(text));
    }
}
