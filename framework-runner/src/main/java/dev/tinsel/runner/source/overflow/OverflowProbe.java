package dev.tinsel.runner.source.overflow;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notes where the arithmetic of a day first wraps. A {@code hashCode} method, a cast of infinity or after a mask, and
 * {@code words[i >> 6] |= 1L << i} are taken as meant. A method of over 10,000 instructions is not checked.
 */
public record OverflowProbe(Day day) implements Probe {
    @Override
    public List<Rewriter> rewriters() {
        return List.of(new ArithmeticRewriter());
    }

    @Override
    public void reset() {
        FirstOverflow.reset();
    }

    @Override
    public Optional<Finding> finding() {
        return FirstOverflow.get()
                .map(text -> new Finding("overflow", text, "If it is meant, set: " + Checks.WRAPPING + " = " + day));
    }

    // Written out because the generated methods are linked on first use, which slows every save.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OverflowProbe that && day.equals(that.day);
    }

    @Override
    public int hashCode() {
        return day.hashCode();
    }
}
