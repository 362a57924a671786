package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.MethodSolution;
import dev.tinsel.runner.source.methods.Recipe;
import java.util.List;

/**
 * Adopted methods that are handed the input and return the answers. What they print is kept, in case they return one of
 * the {@link Placeholders}.
 */
public final class AdoptedMethods implements Solution {
    private final MethodSolution methods;
    private final Transcript transcript = new Transcript(true);

    public AdoptedMethods(PuzzleInfo info, Recipe recipe, EntryPoints entries) {
        methods = new MethodSolution(info, recipe, entries, Answer.noSuchPart());
    }

    @Override
    public PuzzleInfo info() {
        return methods.info();
    }

    @Override
    public Parts open(Input input, Context first) {
        Parts parts = transcript.around(() -> methods.open(input, first));
        return new Parts() {
            @Override
            public Runnable ready(int part, Context context) {
                Runnable call = transcript.around(() -> parts.ready(part, context));
                transcript.clear();
                return () -> transcript.around(() -> {
                    call.run();
                    return null;
                });
            }

            @Override
            public Outcome outcome(int part) {
                return Placeholders.doubt(parts.outcome(part), part, false, () -> transcript.printout(List.of()));
            }
        };
    }
}
