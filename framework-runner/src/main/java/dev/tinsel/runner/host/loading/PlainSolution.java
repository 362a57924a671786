package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A class with the methods {@code part1} and {@code part2}, as a puzzle. Each part gets a new instance and its own copy
 * of the input, as it would if it were run alone. The first construction counts as parsing, and the second is not timed.
 */
final class PlainSolution implements Puzzle {
    private final Class<?> type;
    private final Day day;
    private final Answer ifEmpty;
    private final PartMethod part1;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable PartMethod part2;
    private @Nullable PluginException misfit;

    /** Takes what an empty optional means. */
    PlainSolution(Class<?> type, Day day, Answer ifEmpty) {
        this.type = type;
        this.day = day;
        this.ifEmpty = ifEmpty;
        PartMethod first = PartMethod.find(type, "part1");
        if (first == null) {
            throw PartMethod.misfit(type, "it has no method part1");
        }
        part1 = first;
        try {
            part2 = PartMethod.find(type, "part2");
        } catch (PluginException e) {
            misfit = e;
        }
        if (!part1.takesInput()) {
            throw PartMethod.misfit(type, "neither part1 nor a constructor takes the input, as one of " + Feed.TYPES);
        }
        if (part2 == null && misfit == null) {
            PartMethod.all(type)
                    .map(Method::getName)
                    .filter(name -> name.matches("(?i)part_?(2|two|b)"))
                    .findFirst()
                    .ifPresent(name -> warnings.add(name + " is not run: beside part1, call it part2."));
        }
    }

    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(day.year(), day.day(), type.getSimpleName());
    }

    @Override
    public Solver parse(Input input) {
        throw new UnsupportedOperationException("A constructor may ask for a context: use Parts.of");
    }

    Parts open(Input input, Context first) {
        warnings.forEach(input::warn);
        return new Opened(input, part1.newTarget(input, first));
    }

    private final class Opened implements Parts {
        private final Input input;
        private @Nullable Object unused;

        Opened(Input input, @Nullable Object unused) {
            this.input = input;
            this.unused = unused;
        }

        @Override
        public Supplier<Answer> ready(int number, Context context) {
            if (number == 2 && misfit != null) {
                throw misfit;
            }
            PartMethod part = number == 1 ? part1 : part2;
            if (part == null) {
                return Answer::noSuchPart;
            }
            Object target = unused != null && Objects.equals(part.constructor(), part1.constructor())
                    ? unused
                    : part.newTarget(input, context);
            unused = null;
            String name = type.getName() + "." + part.method().getName();
            return () -> Results.answer(part.call(target, input, context), ifEmpty, name);
        }
    }
}
