package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.app.Application;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.local.LocalHostComponent;
import dev.tinsel.runner.core.local.SharedJvm;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** Runs commands in this JVM, where the compiler is warm. The puzzles that come with Tinsel are not there. */
public final class InThisJvm {
    private InThisJvm() {}

    /** Returns a machine whose sleeps take no time. */
    public static Machine machine(
            Path workspace, Map<String, String> variables, InputStream in, OutputStream out, OutputStream err) {
        Terminal terminal =
                new Terminal(in, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false, false);
        return new Machine(
                Workspace.around(workspace, new Environment(variables)),
                new Environment(variables),
                terminal,
                Ticker.Real.INSTANCE,
                Clock.systemUTC(),
                time -> {});
    }

    /** Runs the plugins here too, each in a class loader of its own. */
    public static Host localHost(HostOptions options) {
        return LocalHostComponent.open(Ticker.Real.INSTANCE, options, SharedJvm.ofCaller());
    }

    static int run(Machine machine, HostFactory hosts, String... args) {
        try (Application application = new Application(machine, hosts)) {
            return application.run(args);
        }
    }
}
