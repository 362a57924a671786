package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.support.base.Day;
import java.util.List;

/**
 * Lists the ways into an adopted day that one step finds, and runs none of its code.
 *
 * @param own the day's classes
 * @param others the central class or the tests that the step is about
 * @param place where all calls of the day run
 * @param all whether all are wanted, and not just the first
 */
public record ChooseEntry(
        ProjectClasses classes,
        Day day,
        EntryChooser.Step step,
        List<String> own,
        List<String> others,
        Place place,
        boolean all)
        implements Request<ChooseEntry.Ways> {
    /**
     * What the step has found.
     *
     * @param passedOver what else looked like an entry, each with why it is none
     */
    public record Ways(List<Choice> choices, List<String> passedOver) {}

    @Override
    public String activity() {
        return "Choosing the entry";
    }

    @Override
    public Ways serve(Worker worker) {
        return worker.call(() -> EntryChooser.choose(this));
    }

    @Override
    public PuzzleRef ref() {
        return new PuzzleRef(classes, "");
    }
}
