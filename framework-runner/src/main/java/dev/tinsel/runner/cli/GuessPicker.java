package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Candidate;
import dev.tinsel.runner.core.run.Claim;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Lets the user confirm the guesses of a run: all at once, or one by one by picking the line that holds the answer. */
final class GuessPicker {
    private static final int MOST_CHOICES = 12;

    /** An unconfirmed part, with what its answer may be. */
    private record Guess(Attempt attempt, Result result, List<Doubt.Value> choices) {
        Optional<Doubt.Value> likeliest() {
            return choices.stream()
                    .filter(value -> result.given().equals(Optional.of(value.text())))
                    .reduce((earlier, later) -> later);
        }
    }

    private final AnswerGate gate;
    private final Terminal terminal;

    @Inject
    GuessPicker(AnswerGate gate, Terminal terminal) {
        this.gate = gate;
        this.terminal = terminal;
    }

    /** Asks only on a terminal, and records each pick at once. */
    void offer(Report report) {
        List<Guess> guesses = terminal.isLive() ? guessesIn(report) : List.of();
        List<Guess> likely = guesses.stream()
                .filter(guess -> guess.likeliest()
                        .filter(value -> !Doubt.isPlaceholder(value.text()))
                        .isPresent())
                .toList();
        String reply = likely.size() < 2 ? "o" : askAboutAll(likely);
        if (reply.matches("(?i)a(ll)?")) {
            record(likely.stream()
                    .map(guess -> gate.toRecord(
                            guess.attempt(),
                            guess.result(),
                            guess.likeliest().orElseThrow().text()))
                    .toList());
        } else if (reply.matches("(?i)o(ne.*)?")) {
            guesses.forEach(this::pick);
        } else {
            terminal.note("Not recorded.");
        }
    }

    private static List<Guess> guessesIn(Report report) {
        List<Guess> guesses = new ArrayList<>();
        for (Attempt attempt : report.attempts()) {
            for (Result result : attempt.results()) {
                Doubt doubt = result.doubt();
                boolean open = result.status() == Status.UNCONFIRMED && attempt.kind() == Attempt.Kind.OWN;
                if (open && doubt != null && !doubt.values().isEmpty()) {
                    guesses.add(new Guess(
                            attempt, result, choices(doubt, result.given().orElse(""))));
                }
            }
        }
        return guesses;
    }

    private String askAboutAll(List<Guess> guesses) {
        Table table = new Table(List.of("Puzzle", "Part", "Guess", "Its line"), 4);
        for (Guess guess : guesses) {
            Doubt.Value value = guess.likeliest().orElseThrow();
            table.add(Stream.of(
                            guess.attempt().plugin().label(),
                            Integer.toString(guess.result().part()),
                            value.text(),
                            value.line())
                    .map(Style.PLAIN::of)
                    .toList());
        }
        terminal.print("");
        table.print(terminal);
        return terminal.ask(
                "Confirm these " + guesses.size() + " guesses? [a for all, o for one by one, Enter for none]");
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

    private void pick(Guess guess) {
        List<Doubt.Value> choices = guess.choices();
        terminal.note("\n" + guess.attempt().plugin().label() + ", part "
                + guess.result().part() + ":");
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
        record(List.of(gate.toRecord(
                guess.attempt(), guess.result(), choices.get(picked - 1).text())));
    }

    private void record(List<Candidate> candidates) {
        List<Claim> claims = new ArrayList<>();
        for (Candidate candidate : candidates) {
            candidate
                    .claim()
                    .ifPresentOrElse(claims::add, () -> terminal.note("Not recorded: " + candidate.whyNone() + "."));
        }
        if (!claims.isEmpty()) {
            terminal.note(gate.record(claims, false).describe("--accept --replace"));
        }
    }
}
