package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Starts workers. One can be started ahead, to boot while the runner reads its command line or waits for a save. */
public final class Workers implements AutoCloseable {
    private final PluginOutput output;
    private @Nullable WorkerProcess ahead;

    public Workers(PluginOutput output) {
        this.output = output;
    }

    /**
     * Has a worker ready, on the guess that one with these options will be wanted.
     *
     * @param warmsUp whether it will wait long enough for a warm-up
     */
    public synchronized void startAhead(WorkerOptions options, boolean warmsUp) {
        try {
            if (ahead == null) {
                ahead = new WorkerProcess(options, warmsUp, Transport.forThisSystem(), output);
            }
        } catch (IOException e) {
            // It is reported if a worker is really needed.
        }
    }

    synchronized WorkerProcess start(WorkerOptions options) {
        WorkerProcess ready = ahead;
        if (ready != null && ready.isAlive() && ready.options().isSame(options)) {
            ahead = null;
            return ready;
        }
        close();
        try {
            return new WorkerProcess(options, false, Transport.forThisSystem(), output);
        } catch (IOException e) {
            throw UserError.cannot("start the JVM for plugins in", Scratch.systemFolder(), e);
        }
    }

    @Override
    public synchronized void close() {
        if (ahead != null) {
            ahead.stop();
            ahead = null;
        }
    }
}
