package dev.tinsel.runner.app;

import dev.tinsel.runner.core.worker.WorkerTraining;
import dev.tinsel.runner.watch.WarmUpDay;
import java.io.IOException;
import java.nio.file.Path;

/** Goes through what a usual start does, so that {@link ClassArchive} can list the classes worth archiving. */
public final class ArchiveTrainingRun {
    private ArchiveTrainingRun() {}

    public static void main(String[] args) throws IOException {
        Main.run("run");
        // In process, this JVM also loads what a worker needs for a jar.
        Main.run("run", "blizzard", "2019/20", "--in-process", "--json", "--accept");
        WorkerTraining.run(WarmUpDay.request(), Path.of("worker"));
    }
}
