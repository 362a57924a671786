package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Context;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.loading.ContextLoader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches what a day's parts share, and solves part 2 in a {@link SecondWay} if its answer may depend on that. Two ways
 * that differ make it a guess.
 */
public final class BothWays implements Parts {
    private final Parts parts;
    private final MethodParts methods;
    private final SecondWay secondWay;

    /** Null unless it has been asked to check. */
    private @Nullable SharedState state;

    private @Nullable Context contextOfPart2;
    private @Nullable Throwable failure;
    private boolean solvedTwice;

    /** @param parts the methods, or something that wraps them */
    public BothWays(Parts parts, MethodParts methods, SecondWay secondWay) {
        this.parts = parts;
        this.methods = methods;
        this.secondWay = secondWay;
    }

    @Override
    public void startChecking() {
        state = methods.entries.areOfOneClass() ? new SharedState(methods) : null;
    }

    @Override
    public boolean hasSolvedTwice() {
        return solvedTwice;
    }

    @Override
    public Runnable ready(int part, Context context) {
        if (state == null) {
            return parts.ready(part, context);
        }
        if (part == 1) {
            Runnable call = parts.ready(1, context);
            state.beforePart1();
            return call;
        }
        contextOfPart2 = context;
        state.beforeSecondInstance();
        Runnable call = keepingFailure(() -> parts.ready(2, context));
        state.beforePart2();
        return () -> keepingFailure(() -> {
            if (call != null) {
                call.run();
            }
            return null;
        });
    }

    @Override
    public Outcome outcome(int part) {
        if (state == null || contextOfPart2 == null) {
            return parts.outcome(part);
        }
        Outcome first = failure == null ? keepingFailure(() -> parts.outcome(2)) : null;
        Throwable firstFailure = failure;
        Context context = contextOfPart2;
        context.checkCancelled();
        SecondWay.Suspicion suspicion = secondWay.suspicion(state);
        solvedTwice = suspicion != null;
        SecondWay.Trial second = suspicion == null ? null : keepingFailure(() -> solveAgain(context, first));
        if (first == null && second == null) {
            throw Reflection.unchecked(Objects.requireNonNull(firstFailure));
        }
        return suspicion == null ? Objects.requireNonNull(first) : compare(first, second, suspicion);
    }

    /** The user has seen what the day prints once already. */
    private SecondWay.@Nullable Trial solveAgain(Context context, @Nullable Outcome first) {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ClassLoader loader = ContextLoader.current();
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        try {
            return secondWay.solve(methods.input, context, first == null ? null : first.answer());
        } finally {
            System.setOut(out);
            System.setErr(err);
            ContextLoader.set(loader);
        }
    }

    /** A way that has failed is null, but not both are. */
    private static Outcome compare(
            @Nullable Outcome first, SecondWay.@Nullable Trial second, SecondWay.Suspicion suspicion) {
        if (first != null
                && second != null
                && first.answer().equals(second.outcome().answer())) {
            return first;
        }
        if (second != null
                && second.way() == SecondWay.Way.OWN_MAIN
                && second.outcome().doubt() == null) {
            return second.outcome();
        }
        List<Doubt.Value> values = new ArrayList<>();
        if (second != null) {
            values.addAll(valuesOf(second.outcome(), second.way()));
        }
        if (first != null) {
            values.addAll(valuesOf(first, SecondWay.Way.NEW_INSTANCE));
        }
        String results =
                (first == null ? "fails" : "gives " + shown(first)) + " " + SecondWay.Way.NEW_INSTANCE.words + ", and "
                        + (second == null
                                ? "could not be solved in another way"
                                : "gives " + shown(second.outcome()) + " " + second.way().words);
        boolean secondIsLikelier = second != null
                && (first == null || second.outcome().answer().text().isPresent());
        Outcome likelier = Objects.requireNonNull(second != null && secondIsLikelier ? second.outcome() : first);
        return likelier.doubted(
                new Doubt(suspicion.cause() + ". Part 2 " + results + ". " + suspicion.remedy(), List.of(), values));
    }

    private static String shown(Outcome outcome) {
        return Failure.shorten(outcome.answer().toString());
    }

    /** The values of a way that is in doubt for another reason get no number, since no example can settle that doubt. */
    private static List<Doubt.Value> valuesOf(Outcome outcome, SecondWay.Way way) {
        Doubt doubt = outcome.doubt();
        List<String> texts = doubt == null
                ? outcome.answer().text().stream().toList()
                : doubt.values().stream().map(Doubt.Value::text).distinct().toList();
        int number = doubt == null ? way.number : Doubt.Value.NO_WAY;
        return texts.stream()
                .map(text -> new Doubt.Value(text, text + " " + way.words, number))
                .toList();
    }

    /** Returns null if the day's code fails, since it may yet work in the other way. */
    private <T> @Nullable T keepingFailure(Supplier<@Nullable T> code) {
        try {
            return code.get();
        } catch (Exception | StackOverflowError | AssertionError | LinkageError thrown) {
            failure = thrown;
            return null;
        }
    }
}
