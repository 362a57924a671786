package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.core.loading.Reflection;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Methods that are handed the input and return the answers. Each gets a new instance and its own copy of the input. */
public final class MethodSolution implements Solution {
    private final PuzzleInfo info;
    private final Recipe recipe;
    private final EntryPoints entries;
    private final Answer ifEmpty;

    /**
     * Adapts the entry points of a recipe.
     *
     * @param ifEmpty what an empty optional means
     */
    public MethodSolution(PuzzleInfo info, Recipe recipe, EntryPoints entries, Answer ifEmpty) {
        this.info = info;
        this.recipe = recipe;
        this.entries = entries;
        this.ifEmpty = ifEmpty;
    }

    /** Adapts a class that was written for Tinsel, in which an empty optional is what a search gives for no route. */
    public static MethodSolution of(Class<?> type, Day day) {
        Recipe recipe = Recipe.plain(type);
        EntryPoints entries = new EntryPoints(recipe, call -> type);
        if (!entries.all().get(0).takesInput()) {
            throw EntryPoint.misfit(
                    type, "neither part1 nor a constructor takes the input, as one of " + ParameterKind.TYPES);
        }
        requireResult(entries.all().get(0));
        return new MethodSolution(
                PuzzleInfo.of(day.year(), day.day(), recipe.title()), recipe, entries, Answer.noSolution());
    }

    @Override
    public PuzzleInfo info() {
        return info;
    }

    @Override
    public Parts open(Input input, Context first) {
        entries.warnings().forEach(input::warn);
        EntryPoint earliest = entries.all().get(0);
        Instances instances = new Instances(earliest, supplies(earliest, input, first));
        return new Parts() {
            private @Nullable Object returned;

            @Override
            public Runnable ready(int part, Context context) {
                EntryPoint entry = entries.of(part);
                if (entry == null) {
                    return () -> {};
                }
                requireResult(entry);
                ParameterKind.Supplies supplies = supplies(entry, input, context);
                Object target = instances.next(entry, supplies);
                return () -> returned = entry.call(target, supplies);
            }

            @Override
            public Outcome outcome(int part) {
                EntryPoint entry = entries.of(part);
                return entry == null ? Outcome.of(Answer.noSuchPart()) : ReturnValues.outcome(entry, returned, ifEmpty);
            }
        };
    }

    private ParameterKind.Supplies supplies(EntryPoint entry, Input input, Context context) {
        Supplier<Path> noFile = () -> {
            throw EntryPoint.misfit(entry.type(), "each parameter must be one of " + ParameterKind.TYPES);
        };
        return new ParameterKind.Supplies(
                input, context, noFile, () -> Reflection.beside(entry.type(), recipe.dayClass()));
    }

    private static void requireResult(EntryPoint entry) {
        if (entry.prints()) {
            throw EntryPoint.misfit(entry.type(), entry.name() + " returns void, not " + ReturnValues.TYPES);
        }
    }

    /** Each part has an instance of its own, so only static fields and the JVM's own state could carry anything over. */
    @Override
    public boolean hasIndependentParts() {
        Class<?> type = entries.all().get(0).type();
        return type.getClassLoader() instanceof PluginLoader loader && StaticState.isAbsent(loader, type.getName());
    }
}
