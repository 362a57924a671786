package dev.tinsel.runner.app;

import dev.tinsel.runner.host.worker.WorkerMain;

/** Goes through what a usual start does, so that {@link ClassArchive} can list the classes worth archiving. */
public final class ArchiveTrainingRun {
    private ArchiveTrainingRun() {}

    public static void main(String[] args) {
        Main.run("run");
        // In process, this JVM also loads what a worker does.
        Main.run("run", "blizzard", "2019/20", "--in-process", "--json", "--accept");
        WorkerMain.main(new String[] {"no-runner"});
    }
}
