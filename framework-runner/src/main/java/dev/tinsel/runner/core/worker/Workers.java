package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.channel.Transport;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts workers. One can be started ahead, to boot while the runner reads its command line or waits for a save. */
public final class Workers implements AutoCloseable {
    private final OutputStream output;
    private final Path directory;
    private @Nullable WorkerProcess ahead;

    /** Once an agent has been wanted every worker gets it, so that days with and without it can share one. */
    private Optional<String> agent = Optional.empty();

    /** Makes workers that run in the root of a workspace, so that a day finds the same files wherever the user is. */
    public Workers(OutputStream output, Workspace workspace) {
        this.output = output;
        this.directory = workspace.root();
    }

    /**
     * Has a worker ready, on the guess that one with these options will be wanted.
     *
     * @param exercise what it warms up with, if it will wait long enough for that
     */
    public synchronized void startAhead(WorkerOptions options, @Nullable Request<?> exercise) {
        try {
            if (ahead == null) {
                ahead = new WorkerProcess(
                        withUsualAgent(options), exercise, Transport.forThisSystem(), output, directory);
            }
        } catch (IOException e) {
            // It is reported if a worker is really needed.
        }
    }

    synchronized WorkerProcess start(WorkerOptions options) {
        WorkerProcess ready = ahead;
        if (ready != null && ready.isAlive() && ready.options().serves(options)) {
            ahead = null;
            return ready;
        }
        close();
        try {
            return new WorkerProcess(withUsualAgent(options), null, Transport.forThisSystem(), output, directory);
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

    private WorkerOptions withUsualAgent(WorkerOptions options) {
        agent = options.agent().isPresent() ? options.agent() : agent;
        return new WorkerOptions(options.memory(), agent);
    }
}
