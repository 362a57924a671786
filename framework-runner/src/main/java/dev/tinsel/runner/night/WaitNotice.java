package dev.tinsel.runner.night;

import dev.tinsel.runner.support.base.EventCalendar;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Counts down the wait that follows a wrong answer. */
final class WaitNotice {
    private final Clock clock;
    private @Nullable Instant end;

    @Inject
    WaitNotice(Clock clock) {
        this.clock = clock;
    }

    void start(Duration left) {
        if (!left.isZero()) {
            end = clock.instant().plus(left);
        }
    }

    /** Tells whether a wait has started, and {@link #hasJustEnded} has not yet seen its end. */
    boolean isOn() {
        return end != null;
    }

    /** Returns true once for each wait. */
    boolean hasJustEnded() {
        boolean ended = end != null && !clock.instant().isBefore(end);
        end = ended ? null : end;
        return ended;
    }

    /** Returns what to show of the wait, which is nothing if there is none. */
    String text() {
        return end == null
                ? ""
                : "The site takes the next answer in " + EventCalendar.inWords(Duration.between(clock.instant(), end));
    }
}
