package dev.tinsel.runner.worker;

import dev.tinsel.runner.terminal.Relay;
import dev.tinsel.runner.workspace.Scratch;
import dev.tinsel.runner.workspace.UserError;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Starts workers. One can be started ahead, to boot while the runner still reads its command line. */
public final class Workers implements AutoCloseable {
    private final Relay relay;
    private @Nullable WorkerProcess ahead;

    public Workers(Relay relay) {
        this.relay = relay;
    }

    /** Starts a worker with the usual heap, on the guess that one will be wanted. */
    public void startAhead() {
        try {
            ahead = new WorkerProcess("", relay);
        } catch (IOException e) {
            // It is reported if a worker is really needed.
        }
    }

    WorkerProcess start(String memory) {
        WorkerProcess ready = ahead;
        if (ready != null && memory.isEmpty()) {
            ahead = null;
            return ready;
        }
        close();
        try {
            return new WorkerProcess(memory, relay);
        } catch (IOException e) {
            throw UserError.cannot("start the JVM for plugins in", Scratch.systemFolder(), e);
        }
    }

    Relay relay() {
        return relay;
    }

    @Override
    public void close() {
        if (ahead != null) {
            ahead.stop();
            ahead = null;
        }
    }
}
