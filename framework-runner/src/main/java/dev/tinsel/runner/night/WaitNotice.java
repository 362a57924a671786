package dev.tinsel.runner.night;

import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Counts down the wait that follows a wrong answer, and says when it is over. */
final class WaitNotice {
    private final Clock clock;
    private final Terminal terminal;
    private @Nullable Instant end;

    @Inject
    WaitNotice(Clock clock, Terminal terminal) {
        this.clock = clock;
        this.terminal = terminal;
    }

    void start(Duration left) {
        if (!left.isZero()) {
            end = clock.instant().plus(left);
        }
    }

    /** Returns what to show of the wait, which is nothing once it is over. */
    String update() {
        if (end == null) {
            return "";
        }
        Duration left = Duration.between(clock.instant(), end);
        if (left.isNegative() || left.isZero()) {
            end = null;
            terminal.note("The wait is over.");
            return "";
        }
        return "The site takes the next answer in " + EventCalendar.inWords(left);
    }
}
