package dev.tinsel.runner.support.channel;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * What carries the {@link Channel} of one worker, from the runner's side. It is never the worker's standard input or
 * output, which a plugin can read, print to and close.
 */
public interface Transport {
    /** Returns the quickest kind that this system has. */
    static Transport forThisSystem() {
        return Pipes.areAvailable() ? new Pipes() : new LoopbackPort();
    }

    /** The worker's side. */
    static Channel join(String name) throws IOException {
        return name.equals(Pipes.NAME) ? Pipes.join() : LoopbackPort.join(System.in);
    }

    /** Returns what the worker must give to {@link #join}. */
    String name();

    /** Prepares the process for the command that starts the worker's JVM. */
    ProcessBuilder builder(List<String> command);

    /** Returns all that the worker prints, to standard output or error. */
    InputStream prints(Process worker);

    /** Returns the channel to a worker that was just started. It may wait until the worker has joined or ended. */
    Channel connect(Process worker) throws IOException;
}
