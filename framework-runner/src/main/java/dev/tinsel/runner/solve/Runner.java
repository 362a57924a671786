package dev.tinsel.runner.solve;

import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;

/** Runs plugins on their inputs, and holds the answers against each other and against the known ones. */
public final class Runner {
    private final Inputs inputs;
    private final Attempter attempter;
    private final KnownAnswers known;
    private final Terminal terminal;

    @Inject
    Runner(Inputs inputs, Attempter attempter, KnownAnswers known, Terminal terminal) {
        this.inputs = inputs;
        this.attempter = attempter;
        this.known = known;
        this.terminal = terminal;
    }

    public Report run(Catalog catalog, Plan plan) {
        Verifier verifier = new Verifier(known, plan);
        List<Attempt> attempts = new ArrayList<>();
        for (Plugin plugin : catalog.plugins()) {
            boolean hashed = verifier.needsHash(plugin, catalog);
            for (PuzzleInput input : inputs.of(plugin)) {
                attempts.add(attempter.attempt(plugin, input, plan.parts(), plan.options(), hashed));
            }
        }
        terminal.progress("");
        return verifier.conclude(attempts, catalog.problems(), terminal);
    }
}
