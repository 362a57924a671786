package dev.tinsel.runner.night;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Sleeper;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Terminal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javax.inject.Inject;

/** Counts down the wait that follows a wrong answer, and says when it is over. */
final class WaitNotice {
    private static final Duration STEP = Duration.ofMillis(250);

    private final Submitter submitter;
    private final Clock clock;
    private final Sleeper sleeper;
    private final Terminal terminal;
    private final AtomicBoolean following = new AtomicBoolean();

    @Inject
    WaitNotice(Submitter submitter, Clock clock, Sleeper sleeper, Terminal terminal) {
        this.clock = clock;
        this.submitter = submitter;
        this.sleeper = sleeper;
        this.terminal = terminal;
    }

    /** Returns at once. The time left shows only while nothing else needs the progress line. */
    void follow(Day day, BooleanSupplier lineIsFree) {
        Duration left = submitter.waitLeft(day);
        Instant end = clock.instant().plus(left);
        if (!left.isZero() && following.compareAndSet(false, true)) {
            Thread thread = new Thread(() -> countDown(end, lineIsFree), "wait");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void countDown(Instant end, BooleanSupplier lineIsFree) {
        for (Instant now = clock.instant(); now.isBefore(end); now = clock.instant()) {
            if (lineIsFree.getAsBoolean()) {
                terminal.progress(
                        "The site takes the next answer in " + EventCalendar.inWords(Duration.between(now, end)));
            }
            sleeper.sleep(STEP);
        }
        following.set(false);
        if (lineIsFree.getAsBoolean()) {
            terminal.progress("");
        }
        terminal.note("The wait is over.");
    }
}
