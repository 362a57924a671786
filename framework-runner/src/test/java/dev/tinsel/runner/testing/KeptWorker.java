package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.request.Scan;
import dev.tinsel.runner.core.worker.Hosts;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One worker that serves command after command, since starting it and its guard takes most of a small test's time. A JVM
 * cannot change its working directory, so the tests that use it take turns in one workspace.
 */
final class KeptWorker implements Host {
    private static KeptWorker instance;

    private final Path folder = Files.createTempDirectory("kept");
    private final Path workspace = Files.createDirectory(folder.resolve("my days"));
    private final Hosts hosts;
    private volatile OutputStream currentErr = OutputStream.nullOutputStream();
    private Host host;

    /** Those of the host, or null if it is cancelled. */
    private volatile HostOptions options;

    private KeptWorker() throws IOException {
        OutputStream relay = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                currentErr.write(b);
            }
        };
        PrintStream prints = new PrintStream(relay, true, UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), prints, prints, false, false);
        hosts = new Hosts(terminal, Ticker.Real.INSTANCE, new Workspace(workspace));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Scratch.remove(folder)));
    }

    static synchronized KeptWorker get() throws IOException {
        if (instance == null) {
            instance = new KeptWorker();
        }
        return instance;
    }

    /** Removes what the last test has left in the workspace and beside it. */
    Path emptyWorkspace() throws IOException {
        for (Path parent : List.of(folder, workspace)) {
            try (Stream<Path> entries = Files.list(parent)) {
                entries.filter(entry -> !entry.equals(workspace)).forEach(Scratch::remove);
            }
        }
        return workspace;
    }

    /** Returns the hosts of one command, given its standard error. */
    HostFactory printingTo(OutputStream err) {
        currentErr = err;
        return this::open;
    }

    private Host open(HostOptions wanted) {
        if (!wanted.equals(options)) {
            if (host != null) {
                host.close();
            }
            host = hosts.open(wanted);
            options = wanted;
        }
        return this;
    }

    @Override
    public <R> R ask(Request<R> request, Consumer<Event> events) {
        return host.ask(request, events);
    }

    @Override
    public void cancel() {
        options = null;
        host.cancel();
    }

    /** A worker that turns to another source unloads the last, and is replaced if that has left anything running. */
    @Override
    public void refresh() {
        if (options == null) {
            host.refresh();
        } else {
            host.ask(new Scan(new PuzzleRef(new ProjectClasses("nothing", List.of(), true), "")));
        }
    }

    /** The worker itself ends with this JVM. */
    @Override
    public void close() {
        refresh();
    }
}
