package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.adopt.code.OwnMain;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.MethodParts;
import dev.tinsel.runner.source.methods.SecondWay;
import dev.tinsel.runner.source.methods.SharedState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The second way to solve an adopted day's part 2, which shares between the parts what the day's own {@code main} does. */
final class AsItsMainDoes implements SecondWay {
    private final ProgramSolution solution;
    private final Recipe recipe;
    private final EntryPoints entries;
    private @Nullable OwnMain main;

    /** Whether only running the {@code main} can show what it gives. */
    private boolean needsMain;

    AsItsMainDoes(ProgramSolution solution, Recipe recipe, EntryPoints entries) {
        this.solution = solution;
        this.recipe = recipe;
        this.entries = entries;
    }

    @Override
    public @Nullable Suspicion suspicion(SharedState state) {
        main = OwnMain.of(entries.all().get(0), entries.all().get(1), state::use)
                .orElse(null);
        Suspicion ofMain = main == null ? null : suspicionOf(main, state);
        Suspicion common = needsMain ? null : state.suspicion();
        return common != null ? common : ofMain;
    }

    private @Nullable Suspicion suspicionOf(OwnMain own, SharedState state) {
        String subject = "The day's " + own.name();
        String change = own.changeBetweenCalls().orElse(null);
        needsMain = change != null;
        if (change != null) {
            return new Suspicion(
                    subject + " changes " + change + " between its calls of the parts",
                    "Make that change at the start of part 2.");
        }
        if (own.sharesArguments() && state.part1ChangesArguments()) {
            return new Suspicion(
                    subject + " hands both parts the same input, which part 1 changes",
                    "Have part 1 change a copy, and part 2 make the changes that it needs.");
        }
        String field = own.sharesInstance() ? state.fieldCarriedOver() : null;
        return field == null
                ? null
                : new Suspicion(
                        subject + " calls both parts on one object, whose field " + field + " part 1 changes",
                        "Have part 1 change a copy, and part 2 make the changes that it needs.");
    }

    /** One object gives an exact value where a {@code main} only prints. So that is run only if needed, or to settle a difference. */
    @Override
    public @Nullable Trial solve(Input input, Context context, @Nullable Answer first) {
        if (needsMain) {
            return throughMain(input, context);
        }
        MethodParts.Sharing sharing = main != null && main.sharesArguments()
                ? MethodParts.Sharing.INSTANCE_AND_ARGUMENTS
                : MethodParts.Sharing.INSTANCE;
        Trial oneObject = attempt(Way.ONE_OBJECT, () -> solution.part2Afresh(recipe, sharing, input, context));
        if (oneObject != null && oneObject.outcome().answer().equals(first)) {
            return oneObject;
        }
        Trial own = throughMain(input, context);
        boolean settles = own != null
                && (own.outcome().doubt() == null || own.outcome().answer().equals(first));
        return settles ? own : oneObject;
    }

    private @Nullable Trial throughMain(Input input, Context context) {
        if (main == null || !solution.isGuarded() || !main.isSafeToRun()) {
            return null;
        }
        Recipe whole = recipe.through(main.name());
        Trial trial =
                attempt(Way.OWN_MAIN, () -> solution.part2Afresh(whole, MethodParts.Sharing.NOTHING, input, context));
        return trial != null && trial.outcome().answer().text().isPresent() ? trial : null;
    }

    /** Returns null if that way fails, or gives an answer for another input. */
    private static @Nullable Trial attempt(Way way, Supplier<Parts.Outcome> solve) {
        try {
            Parts.Outcome outcome = solve.get();
            return outcome.doubt() != null && outcome.doubt().values().isEmpty() ? null : new Trial(way, outcome);
        } catch (Exception | StackOverflowError | AssertionError failed) {
            return null;
        }
    }
}
