package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.request.HasIndependentParts;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Lets part 2 stand without part 1, where the host is sure that it needs none of its work. */
final class IndependentParts {
    private final Host host;
    private final Verifier verifier;
    private final List<Attempt> earlier;

    /** @param earlier see {@link Plan} */
    IndependentParts(Host host, Verifier verifier, List<Attempt> earlier) {
        this.host = host;
        this.verifier = verifier;
        this.earlier = earlier;
    }

    boolean maySkipPart1(Task task) {
        try {
            return !earlier.isEmpty()
                    && earlierPart1(task.plugin(), InputSnapshot.read(task.input()))
                            .isPresent()
                    && areIndependent(task.plugin());
        } catch (InputException | PluginException reportedWhenItRuns) {
            return false;
        }
    }

    /** Adds what a skipped part 1 gave before. It looks again, since the input may have changed after it was skipped. */
    Attempt withSkippedPart1(Attempt attempt) {
        return earlier.isEmpty()
                        || attempt.kind() != Attempt.Kind.OWN
                        || attempt.part1().isPresent()
                ? attempt
                : earlierPart1(attempt.plugin(), attempt.snapshot())
                        .map(attempt::withPart1Needless)
                        .orElse(attempt);
    }

    /** If part 1 has failed and part 2 has not, this notes whether that can matter. */
    Attempt afterFailedPart1(Attempt attempt) {
        Result first = attempt.part1().orElse(null);
        boolean onlyFirstFailed = first != null
                && first.failure() != null
                && attempt.part(2).filter(second -> second.failure() == null).isPresent();
        return onlyFirstFailed && areIndependent(attempt.plugin())
                ? attempt.withPart1Needless(attempt.unshownPart1())
                : attempt;
    }

    /** Returns what part 1 gave for an input in an earlier round, if that is its known answer. */
    private Optional<Result> earlierPart1(Plugin plugin, InputSnapshot input) {
        return earlier.stream()
                .filter(attempt -> attempt.plugin().source().equals(plugin.source())
                        && Arrays.equals(attempt.snapshot().bytes(), input.bytes()))
                .flatMap(attempt -> verifier.judge(attempt).part(1).stream())
                .filter(Result::isVerified)
                .findFirst();
    }

    private boolean areIndependent(Plugin plugin) {
        try {
            return host.ask(new HasIndependentParts(plugin.ref()));
        } catch (PluginException reportedWhenItRuns) {
            return false;
        }
    }
}
