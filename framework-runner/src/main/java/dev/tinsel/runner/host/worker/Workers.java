package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Starts workers. One can be started ahead, to boot while the runner reads its command line or waits for a save. */
public final class Workers implements AutoCloseable {
    private final PluginOutput relay;
    private @Nullable WorkerProcess ahead;
    /** The heap of the worker that was started last. */
    private String memory = "";

    public Workers(PluginOutput relay) {
        this.relay = relay;
    }

    /** Has a worker like the last one ready, on the guess that one will be wanted. */
    public synchronized void startAhead() {
        try {
            if (ahead == null) {
                ahead = new WorkerProcess(memory, false, relay);
            }
        } catch (IOException e) {
            // It is reported if a worker is really needed.
        }
    }

    synchronized WorkerProcess start(String wantedMemory, boolean staged) {
        WorkerProcess ready = ahead;
        if (ready != null && !staged && ready.isAlive() && memory.equals(wantedMemory)) {
            ahead = null;
            return ready;
        }
        close();
        memory = wantedMemory;
        try {
            return new WorkerProcess(memory, staged, relay);
        } catch (IOException e) {
            throw UserError.cannot("start the JVM for plugins in", Scratch.systemFolder(), e);
        }
    }

    PluginOutput relay() {
        return relay;
    }

    @Override
    public synchronized void close() {
        if (ahead != null) {
            ahead.stop();
            ahead = null;
        }
    }
}
