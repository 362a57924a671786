package dev.tinsel.runner.night;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Candidate;
import dev.tinsel.runner.core.run.ForwardingListener;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.RunListener;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/**
 * What one round has answered so far for the real input, and which guessed examples it has failed. It passes all that
 * it hears on to the view.
 */
final class RoundAnswers extends ForwardingListener {
    private final Catalog catalog;
    private final AnswerGate gate;
    private final Consumer<Attempt> onAnswer;
    private final Map<String, Attempt> bySource = new ConcurrentSkipListMap<>();
    private final Map<String, Set<Integer>> failedGuesses = new ConcurrentSkipListMap<>();
    private volatile boolean over;

    /** @param onAnswer gets an attempt on the input whenever a part of it has ended */
    RoundAnswers(Catalog catalog, AnswerGate gate, RunListener shown, Consumer<Attempt> onAnswer) {
        super(shown);
        this.catalog = catalog;
        this.gate = gate;
        this.onAnswer = onAnswer;
    }

    /** A part's answer stands as soon as every solution has given it, even while the next part runs. Any thread may ask. */
    Candidate candidate(int part) {
        List<Attempt> attempts = List.copyOf(bySource.values());
        if (catalog.isBroken() || catalog.plugins().isEmpty()) {
            return Candidate.none("the day does not load");
        }
        if (attempts.stream().anyMatch(attempt -> attempt.kind() == Attempt.Kind.SAMPLE)) {
            return Candidate.none("there is no input yet, only a sample");
        }
        if (attempts.stream().filter(attempt -> attempt.part(part).isPresent()).count()
                < catalog.plugins().size()) {
            return Candidate.none("part " + part + (over ? " has not passed its examples" : " is still running"));
        }
        return gate.toSend(attempts, part, false);
    }

    /** Returns the parts that have failed, by the path of their guessed example. */
    Map<String, Set<Integer>> failedGuesses() {
        return failedGuesses;
    }

    @Override
    public void partEnded(Attempt soFar) {
        super.partEnded(soFar);
        note(soFar);
    }

    @Override
    public void attempted(Attempt attempt) {
        super.attempted(attempt);
        note(attempt);
    }

    @Override
    public void ended(Report report) {
        super.ended(report);
        over = true;
    }

    private void note(Attempt attempt) {
        if (attempt.kind() != Attempt.Kind.EXAMPLE) {
            bySource.put(attempt.plugin().source(), attempt);
            onAnswer.accept(attempt);
        }
        for (Result result : attempt.results()) {
            if (result.failsGuess()) {
                failedGuesses
                        .computeIfAbsent(attempt.input(), path -> ConcurrentHashMap.newKeySet())
                        .add(result.part());
            }
        }
    }
}
