package dev.tinsel.runner.app;

import dev.tinsel.runner.host.loading.ClassFile;
import dev.tinsel.runner.host.worker.WorkerMain;
import dev.tinsel.runner.workspace.Install;

/** Goes through what a usual start does, so that {@link ClassArchive} can list the classes worth archiving. */
public final class ArchiveTrainingRun {
    private ArchiveTrainingRun() {}

    public static void main(String[] args) {
        Main.run("run");
        // In process, this JVM also loads what a worker does.
        Main.run("run", "blizzard", "2019/20", "--in-process", "--json", "--accept");
        // What a worker needs to rewrite an adopted day, and the JDK for it.
        ClassFile.read(Install.resource(Main.class, "Main.class")).ifPresent(ClassFile::toBytes);
        WorkerMain.main(new String[] {"no-runner"});
    }
}
