package dev.tinsel.runner.host.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LocalHostTest {
    private static final PuzzleRef REF = new PuzzleRef(ClassSource.named("test"), "Count");

    static final class Year2020Day01 {
        static final CountDownLatch NEVER = new CountDownLatch(1);

        int part1(String input) {
            return input.length();
        }

        int part2(String input) throws InterruptedException {
            NEVER.await();
            return 0;
        }
    }

    private static Host host(Ticker ticker) {
        return new LocalHost(new OwnClass(Year2020Day01.class, new Day(2020, 1)), ticker, 600_000, () -> {});
    }

    private static Request.Solve solving(Integer... parts) {
        return new Request.Solve(REF, "four".getBytes(UTF_8), List.of(parts), Map.of());
    }

    @Test
    void eachCallBeginsAnewAndIsTimedByTheGivenClock() {
        AtomicLong now = new AtomicLong();
        List<Event> events = new ArrayList<>();
        host(() -> now.addAndGet(5)).ask(solving(1), events::add);
        assertThat(events)
                .filteredOn(event -> !(event instanceof Event.Progress))
                .containsExactly(
                        new Event.Began(Event.Began.PARSING),
                        new Event.Parsed(5, List.of()),
                        new Event.Began(1),
                        new Event.Solved(1, Answer.of(4), 5, 0));
    }

    @Test
    void aResultIsNeverTakenForATimeOutBecauseItsThreadLingers() {
        Host host = host(() -> 0);
        for (int i = 0; i < 500; i++) {
            assertThat(host.ask(solving(1))).isEqualTo(new Reply.Done());
        }
    }

    @Test
    void aRunningCallTellsOfItsProgressUntilItIsCancelled() {
        Host host = host(() -> 0);
        assertThatThrownBy(() -> host.ask(solving(2), event -> {
                    if (event instanceof Event.Progress) {
                        host.cancel();
                    }
                }))
                .isInstanceOf(CancellationException.class);
    }
}
