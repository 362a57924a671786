package dev.tinsel.runner.source.methods;

import dev.tinsel.runner.core.host.PluginException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The entry points of a day's calls in some loaded classes. A part 2 that does not fit costs only itself. */
public final class EntryPoints {
    private final boolean wholeDay;
    private final List<EntryPoint> found = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private @Nullable EntryPoint part1;
    private @Nullable EntryPoint part2;
    private @Nullable PluginException misfit;

    /**
     * Finds them, and throws if the day has none that fits.
     *
     * @param calls one for the whole day, or one for each part, with null for a part that the day lacks
     * @param classes loads the class of a part's call, and gives null if that is missing
     * @param anyResult whether a method may return something that is no answer
     */
    public EntryPoints(List<@Nullable Call> calls, IntFunction<@Nullable Class<?>> classes, boolean anyResult) {
        wholeDay = calls.size() == 1;
        Call first = calls.get(0);
        Class<?> firstClass = first == null ? null : classes.apply(1);
        if (first != null && firstClass != null) {
            part1 = find(firstClass, first, anyResult);
            if (part1 == null) {
                throw EntryPoint.misfit(firstClass, "it has no method " + first.method());
            }
        }
        Call second = wholeDay ? null : calls.get(1);
        try {
            Class<?> secondClass = second == null ? null : classes.apply(2);
            if (second != null && secondClass != null) {
                part2 = find(secondClass, second, anyResult);
                if (part2 == null && first != null) {
                    warnOfOtherNames(secondClass, first, second);
                }
            }
        } catch (PluginException e) {
            misfit = e;
        }
        if (found.isEmpty()) {
            throw misfit != null
                    ? misfit
                    : new PluginException("There is no class "
                            + Objects.requireNonNull(first != null ? first : second)
                                    .className() + ". Build the project, or correct the solutions setting.");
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
    public @Nullable EntryPoint of(int part) {
        if (part == 2 && misfit != null) {
            throw misfit;
        }
        return part == 1 || wholeDay ? part1 : part2;
    }

    /** Tells whether there is a method for each part, and both are called on the same class. */
    boolean areOfOneClass() {
        return found.size() == 2 && found.get(0).type() == found.get(1).type();
    }

    private @Nullable EntryPoint find(Class<?> type, Call call, boolean anyResult) {
        EntryPoint entry = EntryPoint.find(type, call);
        if (entry != null) {
            if (!anyResult && !entry.prints() && !ReturnValues.mayAnswer(entry.returnType())) {
                throw EntryPoint.misfit(
                        type,
                        entry.name() + " returns " + entry.returnType().getSimpleName() + ", not "
                                + ReturnValues.TYPES);
            }
            found.add(entry);
        }
        return entry;
    }

    private void warnOfOtherNames(Class<?> type, Call first, Call second) {
        for (Method method : EntryPoint.methodsOf(type)) {
            if (warnings.isEmpty() && method.getName().matches("(?i)(solve)?_?part_?(2|two|b)")) {
                warnings.add(method.getName() + " is not run: beside " + first.method() + ", call it " + second.method()
                        + ".");
            }
        }
    }
}
