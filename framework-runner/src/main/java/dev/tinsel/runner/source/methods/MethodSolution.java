package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.ContextLoader;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A class that was written for Tinsel, whose {@code part1} and {@code part2} are handed the input and return the answers. */
public final class MethodSolution implements Solution, MethodParts.Conventions, SecondWay {
    private final Class<?> type;
    private final Day day;
    private final EntryPoints entries;

    private MethodSolution(Class<?> type, Day day) {
        this.type = type;
        this.day = day;
        entries = new EntryPoints(
                List.of(Call.of(type.getName(), "part1"), Call.of(type.getName(), "part2")), part -> type, false);
    }

    /** Throws if the class does not fit. */
    public static MethodSolution of(Class<?> type, Day day) {
        MethodSolution solution = new MethodSolution(type, day);
        EntryPoint first = solution.entries.all().get(0);
        if (!first.takesInput()) {
            throw EntryPoint.misfit(
                    type, "neither part1 nor a constructor takes the input, as one of " + ParameterKind.TYPES);
        }
        requireResult(first);
        return solution;
    }

    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(day.year(), day.day(), type.getSimpleName());
    }

    @Override
    public Parts open(Input input, Context first) {
        entries.warnings().forEach(input::warn);
        MethodParts parts = new MethodParts(entries, this, MethodParts.Sharing.NOTHING, input, first);
        return new BothWays(parts, parts, this);
    }

    @Override
    public ParameterKind.Supplies supplies(EntryPoint entry, Input input, Context context, InputCopies copies) {
        requireResult(entry);
        Supplier<Path> noFile = () -> {
            throw EntryPoint.misfit(type, "each parameter must be one of " + ParameterKind.TYPES);
        };
        return new ParameterKind.Supplies(input, context, noFile, () -> type, copies, instance -> {});
    }

    /** An empty optional is what a search gives for no route. */
    @Override
    public Parts.Outcome outcome(EntryPoint entry, int part, @Nullable Object returned) {
        return ReturnValues.outcome(entry, returned, Answer.noSolution());
    }

    @Override
    public Trial solve(Input input, Context context, @Nullable Answer first) {
        ClassLoader copies = new CopyingLoader(type.getClassLoader());
        ContextLoader.set(copies);
        MethodSolution copy = new MethodSolution(Reflection.load(copies, type.getName()), day);
        Parts parts = new MethodParts(copy.entries, copy, MethodParts.Sharing.INSTANCE, input, context);
        return new Trial(Way.ONE_OBJECT, SecondWay.part2AfterPart1(parts, context));
    }

    @Override
    public boolean hasIndependentParts() {
        return type.getClassLoader() instanceof PluginLoader loader
                && StaticState.isAbsent(loader, type.getName())
                && !SharedState.mayNeedOneObject(entries);
    }

    private static void requireResult(EntryPoint entry) {
        if (entry.prints()) {
            throw EntryPoint.misfit(entry.type(), entry.name() + " returns void, not " + ReturnValues.TYPES);
        }
    }
}
