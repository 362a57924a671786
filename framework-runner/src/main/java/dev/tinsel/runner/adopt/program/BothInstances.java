package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.loading.Reflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges a part 2 that reads a field which part 1 sets. It may need that instance or a new one, so it gets both. */
final class BothInstances {
    private static final String REASON =
            "Part 2 reads a field that part 1 sets, and was not seen to give the same answer on"
                    + " a new instance and on that of part 1.";

    private BothInstances() {}

    /**
     * Returns the outcome that both agree on, or else a guess.
     *
     * @param onNew gives the outcome on a new instance, or throws
     * @param onUsed the same for the instance of part 1; null if that part has not run
     */
    static Parts.Outcome outcome(Supplier<Parts.Outcome> onNew, @Nullable Supplier<Parts.Outcome> onUsed) {
        List<Parts.Outcome> outcomes = new ArrayList<>();
        Throwable failure = null;
        for (Supplier<Parts.Outcome> way : onUsed == null ? List.of(onNew) : List.of(onNew, onUsed)) {
            try {
                outcomes.add(way.get());
            } catch (Exception | StackOverflowError | AssertionError thrown) {
                failure = thrown;
            }
        }
        if (outcomes.isEmpty()) {
            throw Reflection.unchecked(Objects.requireNonNull(failure));
        }
        if (outcomes.size() == 2
                && outcomes.get(0).answer().equals(outcomes.get(1).answer())) {
            return outcomes.get(0);
        }
        List<Doubt.Value> values = outcomes.stream()
                .flatMap(
                        outcome -> Objects.requireNonNull(
                                outcome.guessed(REASON, List.of()).doubt())
                                .values()
                                .stream())
                .toList();
        Parts.Outcome likelier = outcomes.get(outcomes.get(0).doubt() == null ? 0 : outcomes.size() - 1);
        return likelier.doubted(new Doubt(REASON, List.of(), values));
    }
}
