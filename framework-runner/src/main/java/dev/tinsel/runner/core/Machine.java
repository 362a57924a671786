package dev.tinsel.runner.core;

import dev.tinsel.runner.support.base.Sleeper;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** What the runner takes from the world around it. Tests put their own in its place. */
public record Machine(
        Workspace workspace, Environment environment, Terminal terminal, Ticker ticker, Clock clock, Sleeper sleeper) {

    /** Returns the real one. */
    public static Machine of(Terminal terminal) {
        Environment environment = new Environment(System.getenv());
        return new Machine(
                Workspace.around(Path.of("").toAbsolutePath(), environment),
                environment,
                terminal,
                Ticker.Real.INSTANCE,
                Clock.systemUTC(),
                Machine::sleep);
    }

    /** Returns this machine with another workspace. */
    public Machine in(Workspace other) {
        return new Machine(other, environment, terminal, ticker, clock, sleeper);
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting");
        }
    }
}
