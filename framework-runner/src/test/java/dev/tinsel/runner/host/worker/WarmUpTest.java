package dev.tinsel.runner.host.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
    @Test
    void bothPartsOfTheMadeUpDayRunToTheirEnd(@TempDir Path folder) {
        List<Event> events = new ArrayList<>();
        try (Host host =
                new LocalHost(new IsolatedPlugins(folder), Ticker.Real.INSTANCE, Limits.NO_TIMEOUT, () -> {})) {
            host.ask(WarmUp.request(), events::add);
        }

        assertThat(events)
                .filteredOn(Event.Solved.class::isInstance)
                .extracting(event -> ((Event.Solved) event).part())
                .containsExactly(1, 2);
    }
}
