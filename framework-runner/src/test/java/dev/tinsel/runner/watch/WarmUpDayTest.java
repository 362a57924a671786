package dev.tinsel.runner.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.testing.InThisJvm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpDayTest {
    @Test
    void bothPartsOfTheMadeUpDayRunToTheirEnd() {
        List<Event> events = new ArrayList<>();
        try (Host host = InThisJvm.localHost(HostOptions.UNLIMITED)) {
            host.ask(WarmUpDay.request(), events::add);
        }

        assertThat(events)
                .filteredOn(Event.Solved.class::isInstance)
                .extracting(event -> ((Event.Solved) event).part())
                .containsExactly(1, 2);
    }
}
