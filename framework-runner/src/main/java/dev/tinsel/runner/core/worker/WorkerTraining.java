package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.channel.Channel;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;

/** Plays both the runner and its worker in this JVM, so that the class-data archive gets what a worker loads. */
public final class WorkerTraining {
    private static final int PIPE_BYTES = 1 << 16;

    private WorkerTraining() {}

    /** Serves one request, with a folder for the worker's files. */
    public static void run(Request<?> request, Path folder) throws IOException {
        PipedOutputStream toWorker = new PipedOutputStream();
        PipedOutputStream toRunner = new PipedOutputStream();
        Channel workersEnd = new Channel(new PipedInputStream(toWorker, PIPE_BYTES), toRunner);
        Channel runnersEnd = new Channel(new PipedInputStream(toRunner, PIPE_BYTES), toWorker);
        Daemons.start("worker", new FutureTask<>(() -> {
            WorkerMain.listen(folder, workersEnd);
            return "ended";
        }));

        runnersEnd.receive();
        runnersEnd.send(new WorkerSetup(HostOptions.UNLIMITED, Ticker.Real.INSTANCE));
        runnersEnd.send(request);
        while (runnersEnd.receive() instanceof Event) {
            // Only the reply is waited for.
        }
    }
}
