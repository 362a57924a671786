package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.project.EntrySearch;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Tells from a run that Tinsel has not understood an adopted project. */
public final class Troubles {
    private Troubles() {}

    /** Returns what to say after a run, which is mostly nothing. */
    public static List<String> in(Report report) {
        List<String> remarks = new ArrayList<>();
        Map<Day, String> outcomes = new TreeMap<>();
        for (Attempt attempt : report.attempts()) {
            if (attempt.plugin().ref().source() instanceof AdoptedDay day
                    && attempt.worst().status() != Status.NO_INPUT) {
                String failure = failureOf(attempt);
                outcomes.put(day.day(), failure.isEmpty() ? answersOf(attempt) : failure);
                if (!failure.isEmpty()
                        && remarks.isEmpty()
                        && day.recipe().has(Choice.Trait.MAY_PROMPT)
                        && day.recipe().nearest(1).place().typed().isEmpty()) {
                    remarks.add(
                            day.day()
                                    + " reads standard input. If it waits at a prompt, say what to type in its item of the solutions setting, as in: #? typing 1");
                }
            }
        }
        for (Problem problem : report.problems()) {
            int end = problem.message().indexOf(EntrySearch.NO_ENTRY);
            Day.parse(problem.message().substring(0, Math.max(0, end)))
                    .ifPresent(day -> outcomes.put(day, "have no entry"));
        }
        Map<String, List<Day>> alike = new HashMap<>();
        outcomes.forEach((day, outcome) ->
                alike.computeIfAbsent(outcome, key -> new ArrayList<>()).add(day));
        alike.forEach((outcome, days) -> {
            if (days.size() > 1 && 2 * days.size() > outcomes.size()) {
                remarks.add(days.size() + " of " + outcomes.size() + " days " + outcome
                        + ", so Tinsel may have misread this project."
                        + " Teach it with the answers of one day: tinsel learn " + days.get(0) + " ANSWER1 ANSWER2");
            }
        });
        return remarks;
    }

    /** Says how a day went wrong, or nothing. */
    private static String failureOf(Attempt attempt) {
        Result worst = attempt.worst();
        if (worst.exitStatus() > 0) {
            return "end as \"" + worst.status().label() + "\"";
        }
        for (Result result : attempt.results()) {
            Doubt doubt = result.doubt();
            // A guess that offers no value is for no known input.
            if (result.given().isPresent() && (doubt == null || !doubt.values().isEmpty())) {
                return "";
            }
        }
        return "give no answer for their input";
    }

    private static String answersOf(Attempt attempt) {
        StringJoiner answers = new StringJoiner(" and ", "give the very same, ", "");
        attempt.results().forEach(result -> result.given().ifPresent(answers::add));
        return answers.toString();
    }
}
