package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.Reflection;
import dev.tinsel.runner.source.methods.Choice;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.EntryPoints;
import dev.tinsel.runner.source.methods.Instances;
import dev.tinsel.runner.source.methods.JdkStandIns;
import dev.tinsel.runner.source.methods.ParameterKind;
import dev.tinsel.runner.source.methods.Recipe;
import dev.tinsel.runner.source.methods.ReturnValues;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Adapts a day that finds its own input or prints its answers, and runs it in {@link ProgramEnvironment} of its own. A
 * {@code main} gets fresh classes each time, as under {@code java}; methods keep theirs while the input is the same.
 */
public final class ProgramSolution implements Solution {
    private static final int LAST_DAY = 25;

    private final PuzzleInfo info;
    private final Recipe recipe;
    private final Supplier<EntryPoints> reload;
    private final ProgramEnvironment environment;
    private EntryPoints entries;
    private byte[] saved = new byte[0];
    private boolean classesHaveRun;

    /**
     * Makes one whose classes are loaded, but have not run.
     *
     * @param reload loads the classes anew
     * @param scratch a folder for the files that the day changes
     */
    public ProgramSolution(
            PuzzleInfo info, Recipe recipe, EntryPoints entries, Supplier<EntryPoints> reload, Path scratch) {
        this.info = info;
        this.recipe = recipe;
        this.entries = entries;
        this.reload = reload;
        this.environment = new ProgramEnvironment(recipe, scratch, !printsOrFindsInput(recipe, entries));
    }

    /** Tells whether a day must be guarded, as every entry must that Tinsel chose. */
    public static boolean isNeededFor(Recipe recipe, EntryPoints entries) {
        return recipe.choice() != null || printsOrFindsInput(recipe, entries);
    }

    /** Tells whether a day is more than methods that are handed the input and return the answers. */
    private static boolean printsOrFindsInput(Recipe recipe, EntryPoints entries) {
        boolean needed = recipe.isWholeDay();
        for (EntryPoint entry : entries.all()) {
            needed |= entry.prints() || entry.takesFile() || !entry.takesInput();
        }
        return needed;
    }

    /** Returns what the day's class loaders must ask about resources. */
    public ProjectLoader.ResourceHook resources() {
        return (name, found) -> classesHaveRun ? environment.files().resolve(name, found) : found;
    }

    @Override
    public PuzzleInfo info() {
        return info;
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
        return new Opened(input, first);
    }

    private void freshenClasses() {
        if (classesHaveRun) {
            entries = reload.get();
            classesHaveRun = false;
        }
        environment.reads.clear();
    }

    private boolean isMain(EntryPoint entry) {
        return recipe.isWholeDay() || entry.name().equals("main");
    }

    private final class Opened implements Parts {
        private final Input input;
        private @Nullable Instances instances;
        private @Nullable Object returned;
        private @Nullable Throwable thrown;
        private boolean ran;

        /** Calls part 2 on the instance that part 1 has used, if it may need that. */
        private @Nullable Runnable afterPart1;

        private @Nullable Object firstTarget;

        Opened(Input input, Context first) {
            this.input = input;
            EntryPoint earliest = entries.all().get(0);
            if (!isMain(earliest)) {
                instances = environment.around(() -> new Instances(earliest, enter(earliest, first)));
            }
        }

        @Override
        public Runnable ready(int part, Context context) {
            EntryPoint wanted = entries.of(part);
            if (wanted == null || (ran && recipe.isWholeDay())) {
                return () -> {};
            }
            if (isMain(wanted)) {
                freshenClasses();
            }
            EntryPoint entry = Objects.requireNonNull(entries.of(part));
            environment.startPart(part);
            if (entry.takesInput()) {
                environment.reads.add(ReadLog.Kind.INPUT, "");
            }
            ParameterKind.Supplies supplies = enter(entry, context);
            Instances made = instances;
            if (made == null || isMain(entry)) {
                return () -> run(() -> MainThread.run(() -> entry.call(entry.newTarget(supplies), supplies)));
            }
            Object target = environment.around(() -> made.next(entry, supplies));
            Object used = firstTarget;
            firstTarget = part == 1 && recipe.has(Choice.Trait.SHARES_FIELDS) ? target : null;
            afterPart1 = part == 2 && used != null ? () -> run(() -> entry.call(used, supplies)) : null;
            return () -> run(() -> entry.call(target, supplies));
        }

        @Override
        public Outcome outcome(int part) {
            EntryPoint entry = entries.of(part);
            if (entry == null) {
                return Outcome.of(Answer.noSuchPart());
            }
            try {
                if (part == 2 && recipe.has(Choice.Trait.SHARES_FIELDS)) {
                    return BothInstances.outcome(
                            () -> ofPart(entry, 2), afterPart1 == null ? null : () -> again(entry));
                }
                return recipe.isWholeDay() ? ofWholeDay(entry, part) : ofPart(entry, part);
            } finally {
                if (!recipe.isWholeDay()) {
                    environment.reads.startCall();
                }
            }
        }

        private Outcome again(EntryPoint entry) {
            environment.startPart(2);
            Objects.requireNonNull(afterPart1).run();
            return ofPart(entry, 2);
        }

        private Outcome ofPart(EntryPoint entry, int part) {
            if (thrown != null) {
                throw Reflection.unchecked(thrown);
            }
            PartResult result = PartResult.of(entry, part, isChosen(), returned, environment.transcript);
            Printout printed = result.printed();
            int answerLine = entry.prints() ? printed.lineOf(part, false) : Integer.MAX_VALUE;
            return checked(result.outcome(), environment.reads.ofPart(answerLine), printed);
        }

        private boolean isChosen() {
            return recipe.choice() != null;
        }

        private Outcome ofWholeDay(EntryPoint entry, int part) {
            List<@Nullable Object> both = ReturnValues.bothParts(returned).orElse(null);
            if (both != null) {
                Printout printed = environment.transcript.printout(List.of());
                Outcome outcome =
                        ReturnValues.outcome(entry, Optional.ofNullable(both.get(part - 1)), Answer.noSuchPart());
                return checked(
                        Placeholders.doubt(outcome, part, isChosen(), () -> printed),
                        environment.reads.ofWholeDay(Integer.MAX_VALUE, Integer.MAX_VALUE),
                        printed);
            }
            Printout printed =
                    environment.transcript.printout(entry.prints() ? List.of() : ReturnValues.lines(returned));
            Outcome outcome = info.day() == LAST_DAY
                    ? printed.outcomeOfLastDay(part)
                    : printed.outcomeOfDay(part, recipe.has(Choice.Trait.NAMES_ONLY_PART_1));
            // A part 1 that was labelled before the failure stands.
            if (thrown != null && (part == 2 || outcome.doubt() != null)) {
                throw Reflection.unchecked(thrown);
            }
            return checked(
                    outcome,
                    environment.reads.ofWholeDay(printed.lineOf(part, true), printed.lineOf(3 - part, true)),
                    printed);
        }

        private Outcome checked(Outcome outcome, ReadLog.Finding finding, Printout printed) {
            boolean unwritten =
                    outcome.doubt() == null && outcome.answer().text().isEmpty();
            if (unwritten) {
                return outcome;
            }
            String doubt = recipe.choice() == null ? "" : recipe.choice().doubt();
            Outcome doubted = doubt.isEmpty() ? outcome : outcome.guessed(doubt, printed.lastLines());
            return InputCheck.apply(doubted, finding, recipe, environment, printed);
        }

        private void run(Supplier<@Nullable Object> code) {
            ran = true;
            returned = null;
            thrown = null;
            try {
                returned = environment.around(code);
            } catch (JdkStandIns.Exit exit) {
                thrown = exit.status == 0 ? null : EntryPoint.exited(exit.status);
            } catch (Throwable failure) {
                thrown = failure;
            }
        }

        /** Gets the thread ready for the day's code, and returns what its arguments are made from. */
        private ParameterKind.Supplies enter(EntryPoint entry, Context context) {
            if (entry.type().getClassLoader() instanceof PluginLoader loader) {
                loader.enter();
            }
            classesHaveRun = true;
            return new ParameterKind.Supplies(
                    input,
                    context,
                    environment.files()::inputCopy,
                    () -> Reflection.beside(entry.type(), recipe.dayClass()));
        }
    }
}
