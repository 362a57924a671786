package dev.tinsel.runner.cli;

import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.play.Lobby;
import dev.tinsel.runner.plugin.SourceFinder;
import dev.tinsel.runner.solve.Bencher;
import dev.tinsel.runner.solve.Discovery;
import dev.tinsel.runner.solve.ExampleRunner;
import dev.tinsel.runner.solve.Fetcher;
import dev.tinsel.runner.solve.Runner;
import dev.tinsel.runner.solve.Submitter;

/** The services of one command, on the workspace as it is now. Each is made only when asked for. */
public interface Session extends AutoCloseable {
    Discovery discovery();

    Runner runner();

    ExampleRunner examples();

    Bencher bencher();

    Fetcher fetcher();

    Submitter submitter();

    Lobby lobby();

    SourceFinder sources();

    WorkspaceInputs ownInputs();

    Cleanup cleanup();

    @Override
    default void close() {
        cleanup().run();
    }
}
