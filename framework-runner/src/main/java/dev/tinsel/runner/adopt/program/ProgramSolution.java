package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.source.methods.BothWays;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.InputCopies;
import dev.tinsel.runner.source.methods.MethodParts;
import dev.tinsel.runner.source.methods.ParameterKind;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.source.methods.ReturnValues;
import dev.tinsel.runner.source.methods.SecondWay;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An adopted day, which runs in a {@link ProgramEnvironment} of its own. A {@code main} gets fresh classes each time, as
 * under {@code java}; methods keep theirs while the input is the same.
 */
final class ProgramSolution implements Solution, MethodParts.Conventions {
    private final LoadedAdoptedDay classes;
    private final Day day;
    private final Recipe recipe;
    private final ProgramEnvironment environment;
    private final Doubts doubts;
    private EntryPoints entries;
    private byte[] saved = new byte[0];
    private boolean classesHaveRun;

    /**
     * Loads the classes, and runs none.
     *
     * @param scratch a folder for the files that the day changes
     */
    ProgramSolution(LoadedAdoptedDay classes, Day day, Recipe recipe, Path scratch) {
        this.classes = classes;
        this.day = day;
        this.recipe = recipe;
        entries = classes.entryPoints();
        environment = new ProgramEnvironment(recipe, scratch, !printsOrFindsInput());
        doubts = new Doubts(recipe, environment);
    }

    /** Tells whether the day is more than methods that are handed the input and return the answers. */
    private boolean printsOrFindsInput() {
        boolean more = recipe.choice().isWholeDay();
        for (EntryPoint entry : entries.all()) {
            more |= entry.prints() || entry.takesFile() || !entry.takesInput();
        }
        return more;
    }

    /** Returns the resource that the day gets, given what its class path has. */
    @Nullable
    URL resource(String name, @Nullable URL found) {
        return classesHaveRun ? environment.files().resource(name, found) : found;
    }

    @Override
    public List<Event.FileRead> filesFound() {
        return environment.files().filesFound();
    }

    boolean isGuarded() {
        return environment.isObserved();
    }

    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(day.year(), day.day(), recipe.title());
    }

    @Override
    public void prepare(byte[] input) {
        if (!Arrays.equals(saved, input)) {
            freshenClasses();
        }
        saved = input;
        environment.startInput(input);
        environment.startPart(1);
    }

    @Override
    public Parts open(Input input, Context first) {
        entries.warnings().forEach(input::warn);
        return open(MethodParts.Sharing.NOTHING, input, first);
    }

    private Parts open(MethodParts.Sharing sharing, Input input, Context first) {
        for (EntryPoint entry : entries.all()) {
            if (isMain(entry)) {
                return new Programs(input);
            }
        }
        MethodParts methods = environment.around(() -> new MethodParts(entries, this, sharing, input, first));
        return new BothWays(
                new GuardedParts(methods, entries, environment), methods, new AsItsMainDoes(this, recipe, entries));
    }

    /** Solves the same input by some recipe, with classes and files of its own. */
    Parts.Outcome part2Afresh(Recipe other, MethodParts.Sharing sharing, Input input, Context context) {
        LoadedAdoptedDay copy = classes.another(other);
        try {
            ProgramSolution solution = (ProgramSolution) copy.solution(other.dayClass());
            solution.prepare(saved);
            return SecondWay.part2AfterPart1(solution.open(sharing, input, context), context);
        } finally {
            copy.closeLoaders();
        }
    }

    /** This also gets the thread ready for the day's code. */
    @Override
    public ParameterKind.Supplies supplies(EntryPoint entry, Input input, Context context, InputCopies copies) {
        if (entry.type().getClassLoader() instanceof PluginLoader loader) {
            loader.enter();
        }
        classesHaveRun = true;
        return new ParameterKind.Supplies(
                input,
                context,
                environment.files()::inputCopy,
                () -> Reflection.beside(entry.type(), recipe.dayClass()),
                copies,
                InjectedFields::fill);
    }

    @Override
    public Parts.Outcome outcome(EntryPoint entry, int part, @Nullable Object returned) {
        return doubts.ofPart(entry, part, returned);
    }

    private void freshenClasses() {
        if (classesHaveRun) {
            classes.closeLoaders();
            entries = classes.entryPoints();
            classesHaveRun = false;
        }
        environment.reads.clear();
    }

    private boolean isMain(EntryPoint entry) {
        return recipe.choice().isWholeDay() || entry.name().equals("main");
    }

    /** One program for the whole day, or one for each part. */
    private final class Programs implements Parts {
        private final Input input;
        private @Nullable Object returned;
        private @Nullable Throwable thrown;
        private boolean ran;

        Programs(Input input) {
            this.input = input;
        }

        @Override
        public Runnable ready(int part, Context context) {
            EntryPoint wanted = entries.of(part);
            if (wanted == null || (ran && recipe.choice().isWholeDay())) {
                return () -> {};
            }
            if (isMain(wanted)) {
                freshenClasses();
            }
            EntryPoint entry = Objects.requireNonNull(entries.of(part));
            environment.startPart(part, entry);
            ParameterKind.Supplies supplies = supplies(entry, input, context, new InputCopies(false));
            return () -> run(entry, supplies);
        }

        private void run(EntryPoint entry, ParameterKind.Supplies supplies) {
            ran = true;
            returned = null;
            thrown = null;
            try {
                returned = environment.run(
                        entry, () -> MainThread.run(() -> entry.call(entry.newTarget(supplies), supplies)));
            } catch (Throwable failure) {
                thrown = failure;
            }
        }

        @Override
        public Outcome outcome(int part) {
            EntryPoint entry = entries.of(part);
            if (entry == null) {
                return Outcome.of(Answer.noSuchPart());
            }
            if (recipe.choice().isWholeDay()) {
                return ofWholeDay(entry, part);
            }
            try {
                if (thrown != null) {
                    throw Reflection.unchecked(thrown);
                }
                return doubts.ofPart(entry, part, returned);
            } finally {
                environment.reads.startCall();
            }
        }

        private Outcome ofWholeDay(EntryPoint entry, int part) {
            List<@Nullable Object> both = ReturnValues.bothParts(returned).orElse(null);
            if (both != null) {
                Outcome outcome =
                        ReturnValues.outcome(entry, Optional.ofNullable(both.get(part - 1)), Answer.noSuchPart());
                return doubts.ofReturned(
                        outcome,
                        part,
                        environment.transcript.printout(List.of()),
                        environment.reads.ofWholeDay(Integer.MAX_VALUE, Integer.MAX_VALUE));
            }
            Printout printed =
                    environment.transcript.printout(entry.prints() ? List.of() : ReturnValues.lines(returned));
            Outcome outcome = hasOnlyPart1()
                    ? printed.outcomeOfLastDay(part)
                    : printed.outcomeOfDay(part, recipe.choice().has(Choice.Trait.NAMES_ONLY_PART_1));
            // A part 1 that was labelled before the failure stands.
            if (thrown != null && (part == 2 || outcome.doubt() != null)) {
                throw Reflection.unchecked(thrown);
            }
            return doubts.ofPrinted(
                    doubts.read(outcome, part, printed),
                    printed,
                    environment.reads.ofWholeDay(printed.lineOf(part, true), printed.lineOf(3 - part, true)));
        }

        private boolean hasOnlyPart1() {
            try {
                return EventCalendar.partsOf(day) == 1;
            } catch (UserError yearHadNoEvent) {
                return false;
            }
        }
    }
}
