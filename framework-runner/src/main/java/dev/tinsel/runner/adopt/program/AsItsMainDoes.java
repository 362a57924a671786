package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.adopt.code.OwnMain;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.MethodParts;
import dev.tinsel.runner.source.methods.SecondWay;
import dev.tinsel.runner.source.methods.SharedState;
import org.jspecify.annotations.Nullable;

/** The second way to solve an adopted day's part 2: through its own {@code main} if that may be run, and else on one object. */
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

    @Override
    public @Nullable Trial solve(Input input, Context context) {
        if (main != null && solution.isGuarded() && main.isSafeToRun()) {
            Call call = recipe.nearest(1).call().to(main.name());
            try {
                Parts.Outcome outcome =
                        solution.part2Afresh(recipe.through(call), MethodParts.Sharing.NOTHING, input, context);
                if (outcome.doubt() == null
                        ? outcome.answer().text().isPresent()
                        : !outcome.doubt().values().isEmpty()) {
                    return new Trial(Way.OWN_MAIN, outcome);
                }
            } catch (Exception | AssertionError failed) {
                // It may want arguments, or the network. One object is the next best thing.
            }
        }
        if (needsMain) {
            return null;
        }
        boolean sameArguments = main != null && main.sharesArguments();
        MethodParts.Sharing sharing =
                sameArguments ? MethodParts.Sharing.INSTANCE_AND_ARGUMENTS : MethodParts.Sharing.INSTANCE;
        return Trial.onOneObject(solution.part2Afresh(recipe, sharing, input, context));
    }
}
