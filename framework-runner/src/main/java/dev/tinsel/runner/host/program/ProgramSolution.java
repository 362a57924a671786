package dev.tinsel.runner.host.program;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.loading.ContextLoader;
import dev.tinsel.runner.host.loading.JdkStandIns;
import dev.tinsel.runner.host.loading.Reflection;
import dev.tinsel.runner.host.loading.WorkingCopy;
import dev.tinsel.runner.host.methods.AdaptedPuzzle;
import dev.tinsel.runner.host.methods.EntryPoint;
import dev.tinsel.runner.host.methods.EntryPoints;
import dev.tinsel.runner.host.methods.Instances;
import dev.tinsel.runner.host.methods.ParameterKind;
import dev.tinsel.runner.host.methods.Parts;
import dev.tinsel.runner.host.methods.ReturnValues;
import dev.tinsel.runner.host.methods.Stubs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A day that finds its own input or prints its answers. It runs in a {@link WorkingCopy}, with the input on standard
 * input too. A {@code main} gets its classes afresh each time; methods keep theirs for as long as the input is the same.
 */
public final class ProgramSolution implements AdaptedPuzzle {
    private final PuzzleInfo info;
    private final Recipe recipe;
    private final Supplier<EntryPoints> reload;
    private final WorkingCopy copy;
    private final ProgramStreams surroundings;
    private EntryPoints entries;

    /** The input that the loaded classes may have seen, or null if none of their code has run. */
    private byte @Nullable [] seen;

    private WorkingCopy.Reads reads = WorkingCopy.Reads.NEITHER;

    public ProgramSolution(
            PuzzleInfo info, Recipe recipe, EntryPoints entries, Supplier<EntryPoints> reload, WorkingCopy copy) {
        this.info = info;
        this.recipe = recipe;
        this.entries = entries;
        this.reload = reload;
        this.copy = copy;
        this.surroundings = new ProgramStreams(recipe.online());
    }

    public static boolean isNeededFor(Recipe recipe, EntryPoints entries) {
        boolean needed = recipe.isWholeDay();
        for (EntryPoint entry : entries.all()) {
            needed |= entry.prints() || entry.takesFile() || !entry.takesInput();
        }
        return needed;
    }

    @Override
    public PuzzleInfo info() {
        return info;
    }

    @Override
    public Parts open(Input input, byte[] saved, Context first) {
        entries.warnings().forEach(input::warn);
        return new Opened(input, saved, first);
    }

    public void prepare(byte[] saved) {
        if (!isProgram(entries.all().get(0))) {
            prepare(1, saved, !Arrays.equals(seen, saved));
        }
    }

    private void prepare(int part, byte[] saved, boolean fresh) {
        if (fresh && seen != null) {
            entries = reload.get();
            reads = WorkingCopy.Reads.NEITHER;
        }
        seen = saved;
        copy.layOut(recipe.call(part).directory(), recipe.inputFile(), saved);
        surroundings.renew(saved);
    }

    private boolean isProgram(EntryPoint entry) {
        return recipe.isWholeDay() || entry.name().equals("main");
    }

    private final class Opened implements Parts {
        private final Input input;
        private final byte[] saved;
        private @Nullable Instances instances;
        private @Nullable Object returned;
        private @Nullable Throwable thrown;
        private boolean ran;

        Opened(Input input, byte[] saved, Context first) {
            this.input = input;
            this.saved = saved;
            if (!isProgram(entries.all().get(0))) {

                EntryPoint earliest = entries.all().get(0);
                instances = surroundings.around(() -> new Instances(earliest, supplies(earliest, first)));
                noteReads();
            }
        }

        @Override
        public Supplier<Answer> ready(int part, Context context) {
            EntryPoint wanted = entries.of(part);
            if (wanted == null || (ran && recipe.isWholeDay())) {
                return Answer::noSuchPart;
            }
            prepare(part, saved, isProgram(wanted));
            EntryPoint entry = Objects.requireNonNull(entries.of(part));
            ParameterKind.Supplies supplies = supplies(entry, context);
            Instances made = instances;
            if (made == null || isProgram(entry)) {
                return () -> run(() -> MainThread.run(() -> entry.call(entry.newTarget(supplies), supplies)));
            }
            Object target = surroundings.around(() -> made.next(entry, supplies));
            return () -> run(() -> entry.call(target, supplies));
        }

        @Override
        public Reading read(int part, Answer ignored) {
            EntryPoint entry = entries.of(part);
            if (entry == null) {
                return new Reading(Answer.noSuchPart(), null);
            }
            noteReads();
            Reading reading = entry.prints() || recipe.isWholeDay() ? printed(entry, part) : result(entry);
            // What a whole day labelled before it failed stands, but for its last part.
            if (thrown != null && (!recipe.isWholeDay() || part == 2 || reading.doubt() != null)) {
                throw Reflection.unchecked(thrown);
            }
            return entry.takesInput()
                            || (reading.doubt() == null
                                    && reading.answer().text().isEmpty())
                    ? reading
                    : tiedToInput(reading);
        }

        private Answer run(Supplier<@Nullable Object> code) {
            ran = true;
            returned = null;
            thrown = null;
            try {
                returned = surroundings.around(code);
            } catch (JdkStandIns.Exit exit) {
                thrown = exit.status == 0 ? null : EntryPoint.exited(exit.status);
            } catch (Throwable failure) {
                thrown = failure;
            }
            return Answer.noSuchPart();
        }

        private void noteReads() {
            reads = reads.and(copy.reads(surroundings.wasInputRead()));
        }

        private Reading printed(EntryPoint entry, int part) {
            List<String> lines = new ArrayList<>(surroundings.printed());
            lines.addAll(entry.prints() ? List.of() : ReturnValues.lines(returned));
            return new Printout(lines, surroundings.isComplete()).read(part, recipe.isWholeDay());
        }

        private Reading result(EntryPoint entry) {
            if (thrown != null) {
                throw Reflection.unchecked(thrown);
            }
            Answer answer = ReturnValues.answer(entry, returned, Answer.noSuchPart());
            return new Reading(answer, Stubs.doubt(entry, answer));
        }

        /** An answer counts for the input only if the day has read it. */
        private Reading tiedToInput(Reading reading) {
            boolean own = copy.holdsOwnInput();
            if (recipe.inputFile().isEmpty() ? own : reads.copy() || (own && reads.original())) {
                return reading;
            }
            if (!own) {
                throw new PluginException(Failure.of(Failure.Kind.BAD_INPUT, copy.whyNotReplaced()));
            }
            List<String> output = Printout.last(surroundings.printed());
            return new Reading(reading.answer(), new Doubt(copy.whyUnread(), output, List.of()));
        }

        private ParameterKind.Supplies supplies(EntryPoint entry, Context context) {
            ContextLoader.set(entry.type().getClassLoader());
            return new ParameterKind.Supplies(
                    input, context, copy::file, () -> Reflection.beside(entry.type(), recipe.dayClass()));
        }
    }
}
