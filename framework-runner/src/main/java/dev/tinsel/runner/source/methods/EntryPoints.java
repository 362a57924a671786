package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.PluginException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entry points of a recipe in some loaded classes. A part 2 that does not fit costs only itself. */
public final class EntryPoints {
    private final Recipe recipe;
    private final List<EntryPoint> found = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private @Nullable EntryPoint part1;
    private @Nullable EntryPoint part2;
    private @Nullable PluginException misfit;

    /**
     * Finds them, and throws if the day has none that fits.
     *
     * @param classes loads the class of a call, and gives null if that is missing
     */
    public EntryPoints(Recipe recipe, Function<Recipe.Call, @Nullable Class<?>> classes) {
        this.recipe = recipe;
        Class<?> first = classes.apply(recipe.call(1));
        if (first != null) {
            part1 = find(first, 1);
            if (part1 == null) {
                throw EntryPoint.misfit(
                        first, "it has no method " + recipe.call(1).method());
            }
        }
        try {
            Class<?> second = recipe.isWholeDay() ? null : classes.apply(recipe.call(2));
            part2 = second == null ? null : find(second, 2);
            if (second != null && part2 == null) {
                warnOfOtherNames(second);
            }
        } catch (PluginException e) {
            misfit = e;
        }
        if (found.isEmpty()) {
            throw misfit != null
                    ? misfit
                    : new PluginException("There is no class " + recipe.call(1).className()
                            + ". Build the project, or correct the solutions setting.");
        }
    }

    /** Returns at least one, in order. */
    public List<EntryPoint> all() {
        return found;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Returns null if the day has no such part, and throws if it does not fit. */
    @Nullable
    public EntryPoint of(int part) {
        if (part == 2 && misfit != null) {
            throw misfit;
        }
        return part == 1 || recipe.isWholeDay() ? part1 : part2;
    }

    private @Nullable EntryPoint find(Class<?> type, int part) {
        EntryPoint entry = EntryPoint.find(type, recipe.call(part));
        if (entry != null) {
            if (recipe.choice() == null
                    && !recipe.isWholeDay()
                    && !entry.prints()
                    && !ReturnValues.mayAnswer(entry.returnType())) {
                throw EntryPoint.misfit(
                        type,
                        entry.name() + " returns " + entry.returnType().getSimpleName() + ", not "
                                + ReturnValues.TYPES);
            }
            found.add(entry);
        }
        return entry;
    }

    private void warnOfOtherNames(Class<?> type) {
        for (Method method : EntryPoint.methodsOf(type)) {
            if (warnings.isEmpty() && method.getName().matches("(?i)(solve)?_?part_?(2|two|b)")) {
                warnings.add(method.getName() + " is not run: beside "
                        + recipe.call(1).method() + ", call it "
                        + recipe.call(2).method() + ".");
            }
        }
    }
}
