package dev.tinsel.runner.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with an empty workspace, whose path has a space in it. */
abstract class InWorkspace {
    /** The expedition needs 2 minutes, and 6 for part 2. */
    static final String VALLEY = "#.#\n#.#\n#.#\n";

    Shell shell;

    @BeforeEach
    void makeWorkspace(@TempDir Path folder) throws IOException {
        shell = new Shell(Files.createDirectory(folder.resolve("my days")));
        shell.mode = usualMode();
    }

    Shell.Mode usualMode() {
        return Shell.Mode.BY_THE_LAUNCHER;
    }
}
