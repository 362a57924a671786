package dev.tinsel.runner.core.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.runner.app.OwnClass;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Ticker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LocalHostTest {
    private static final PuzzleRef REF = new PuzzleRef(new OwnClass(Year2020Day01.class, new Day(2020, 1)), "Count");

    @TempDir
    Path scratch;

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

    private Host host(Ticker ticker) {
        return LocalHostComponent.open(
                ticker, new HostOptions(600_000, "", false, true), SharedJvm.ofCaller(), scratch);
    }

    private static Solve solving(Integer... parts) {
        return new Solve(REF, "four".getBytes(UTF_8), List.of(parts), Map.of());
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

    static final class Year2020Day02 {
        static final CountDownLatch STOPPED = new CountDownLatch(1);

        int part1(String input, Context context) {
            try {
                while (true) {
                    context.checkCancelled();
                }
            } finally {
                STOPPED.countDown();
            }
        }

        int part2(String input) {
            return 2;
        }
    }

    @Test
    @Timeout(60)
    void aSearchThatTimesOutIsCancelledAndTheNextPartStillRuns() throws InterruptedException {
        Host host = host(() -> 0);
        PuzzleRef endless = new PuzzleRef(new OwnClass(Year2020Day02.class, new Day(2020, 2)), "Endless");
        byte[] input = "four".getBytes(UTF_8);
        List<Event> events = new ArrayList<>();

        assertThatThrownBy(() -> host.ask(new Solve(endless, input, "", List.of(1), Map.of(), Map.of(1, 50L), false)))
                .hasMessageContaining("timed out");
        Year2020Day02.STOPPED.await();
        host.ask(new Solve(endless, input, List.of(2), Map.of()), events::add);

        assertThat(events).endsWith(new Event.Solved(2, Answer.of(2), 0, 0));
    }
}
