package dev.tinsel.runner.host.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.FakeHost;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Request;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkerMainTest {
    @Test
    void aFaultInTinselItselfIsAReplyAndNoSilence() {
        List<Object> messages = new ArrayList<>();
        // The fake host has no script for this source, and fails on that.
        Request<?> request = new Request.Describe(new PuzzleRef(ClassSource.named("unknown.jar"), "Day"));

        WorkerMain.serve(new FakeHost(), request, messages::add);

        Failure failure = (Failure) messages.get(0);
        assertThat(failure.kind()).isEqualTo(Failure.Kind.CRASHED);
        assertThat(failure.message()).contains("unknown.jar", "Tinsel itself", "NullPointerException");
    }
}
