package dev.tinsel.runner.report;

import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.run.AnswerGate;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Candidate;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.Status;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import javax.inject.Inject;

/** Lets the user pick the line that holds the answer, for each part of a run that is unconfirmed. */
public final class GuessPicker {
    private static final int MOST_CHOICES = 12;

    private final AnswerGate gate;
    private final Terminal terminal;

    @Inject
    GuessPicker(AnswerGate gate, Terminal terminal) {
        this.gate = gate;
        this.terminal = terminal;
    }

    /** Asks only on a terminal, and records each pick at once. */
    public void offer(Report report) {
        for (Attempt attempt : report.attempts()) {
            for (Result result : attempt.results()) {
                Doubt doubt = result.doubt();
                boolean open = result.status() == Status.UNCONFIRMED && attempt.kind() == Attempt.Kind.OWN;
                if (terminal.isLive() && open && doubt != null) {
                    pick(attempt, result, choices(doubt, result.given().orElse("")));
                }
            }
        }
    }

    /** Returns the last values, and the guess wherever it stood. */
    private static List<Doubt.Value> choices(Doubt doubt, String guess) {
        List<Doubt.Value> choices = new ArrayList<>(new LinkedHashSet<>(doubt.values()));
        for (int i = choices.size() - MOST_CHOICES; i >= 0; i--) {
            if (!choices.get(i).text().equals(guess)) {
                choices.remove(i);
            }
        }
        return choices;
    }

    private void pick(Attempt attempt, Result result, List<Doubt.Value> choices) {
        if (choices.isEmpty()) {
            return;
        }
        terminal.note("\n" + attempt.plugin().label() + ", part " + result.part() + ":");
        for (int i = 0; i < choices.size(); i++) {
            Doubt.Value choice = choices.get(i);
            terminal.note(String.format(Locale.ROOT, "%3d) %-16s %s", i + 1, choice.text(), choice.line()));
        }
        String reply = terminal.ask("Which line holds the answer? [its number, or Enter for none]");
        int picked = reply.matches("\\d{1,3}") ? Integer.parseInt(reply) : 0;
        if (picked < 1 || picked > choices.size()) {
            terminal.note("Not recorded.");
            return;
        }
        Candidate candidate = AnswerGate.picked(attempt, result, choices.get(picked - 1));
        terminal.note(candidate
                .claim()
                .map(claim -> gate.record(List.of(claim), false).describe("--accept --replace"))
                .orElse("Not recorded: " + candidate.whyNone() + "."));
    }
}
