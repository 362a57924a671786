package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Tells from a run that Tinsel has not understood an adopted project. */
public final class Troubles {
    private Troubles() {}

    /** Returns what to say after a run, which is mostly nothing. */
    public static List<String> in(Report report) {
        List<String> remarks = new ArrayList<>();
        Map<Day, String> outcomes = new TreeMap<>();
        Set<String> entries = new HashSet<>();
        Set<Integer> inputs = new HashSet<>();
        for (Attempt attempt : report.attempts()) {
            if (attempt.plugin().ref().source() instanceof AdoptedDay day
                    && attempt.worst().status() != Status.NO_INPUT) {
                Optional<String> failure = failureOf(attempt);
                // Other code on the same input may well give the same, so such a day is like no other.
                boolean newEntry = entries.add(attempt.plugin().entry());
                boolean newInput = inputs.add(Arrays.hashCode(attempt.snapshot().bytes()));
                outcomes.put(day.day(), failure.orElse(newEntry && !newInput ? day.name() : answersOf(attempt)));
                if (failure.isPresent() && remarks.isEmpty() && mayPrompt(day.recipe())) {
                    remarks.add(day.day() + " reads standard input. If it waits at a prompt, say what to type"
                            + " in its item of the solutions setting, as in: #? typing 1");
                }
            }
        }
        for (Problem problem : report.problems()) {
            if (problem.day() != null && problem.failure().kind() == Failure.Kind.NO_ENTRY) {
                outcomes.put(problem.day(), "have no entry");
            }
        }
        for (Map.Entry<Day, String> one : outcomes.entrySet()) {
            int alike = Collections.frequency(outcomes.values(), one.getValue());
            if (alike > 1 && 2 * alike > outcomes.size()) {
                remarks.add(alike + " of " + outcomes.size() + " days " + one.getValue()
                        + ", so Tinsel may have misread this project."
                        + " Teach it with the answers of one day: tinsel learn " + one.getKey() + " ANSWER1 ANSWER2");
                break;
            }
        }
        return remarks;
    }

    private static boolean mayPrompt(Recipe recipe) {
        return recipe.choice().has(Choice.Trait.MAY_PROMPT)
                && recipe.choice().nearest(1).place().typed().isEmpty();
    }

    /** Says how a day went wrong, if it did. */
    private static Optional<String> failureOf(Attempt attempt) {
        Result worst = attempt.worst();
        if (worst.exitStatus() > 0) {
            return Optional.of("end as \"" + worst.status().label() + "\"");
        }
        for (Result result : attempt.results()) {
            Doubt doubt = result.doubt();
            // A guess that offers no value is for no known input.
            if (result.given().isPresent() && (doubt == null || !doubt.values().isEmpty())) {
                return Optional.empty();
            }
        }
        return Optional.of("give no answer for their input");
    }

    private static String answersOf(Attempt attempt) {
        StringJoiner answers = new StringJoiner(" and ", "give the very same, ", "");
        for (Result result : attempt.results()) {
            answers.add(result.given().orElse("nothing"));
        }
        return answers.toString();
    }
}
