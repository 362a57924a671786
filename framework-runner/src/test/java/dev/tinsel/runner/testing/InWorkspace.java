package dev.tinsel.runner.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with an empty workspace, whose path has a space in it. */
public abstract class InWorkspace {
    /** The expedition needs 2 minutes, and 6 for part 2. */
    public static final String VALLEY = "#.#\n#.#\n#.#\n";

    public Shell shell;

    @BeforeEach
    public void makeWorkspace(@TempDir Path folder) throws IOException {
        shell = new Shell(
                usualMode() == Shell.Mode.WITH_A_KEPT_WORKER
                        ? KeptWorker.get().emptyWorkspace()
                        : Files.createDirectory(folder.resolve("my days")));
        shell.mode = usualMode();
    }

    public Shell.Mode usualMode() {
        return Shell.Mode.BY_THE_LAUNCHER;
    }
}
