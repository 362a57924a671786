package dev.tinsel.runner.core.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.request.Describe;
import dev.tinsel.runner.testing.FakeHost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkerMainTest {
    @Test
    void aFaultInTinselItselfIsAReplyAndNoSilence() {
        List<Object> messages = new ArrayList<>();
        // The fake host has no script for this source, and fails on that.
        Request<?> request = new Describe(new PuzzleRef(new PluginJar("unknown.jar", "", List.of()), "Day"));

        WorkerMain.serve(new FakeHost(), request, messages::add);

        Failure failure = (Failure) messages.get(0);
        assertThat(failure.kind()).isEqualTo(Failure.Kind.CRASHED);
        assertThat(failure.message()).contains("unknown.jar", "Tinsel itself", "NullPointerException");
    }
}
