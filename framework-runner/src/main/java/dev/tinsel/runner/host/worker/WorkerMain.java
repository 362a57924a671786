package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.base.Daemons;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.loading.NativeLibraries;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.host.local.PluginStreams;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.workspace.Scratch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The worker JVM. Its main thread does nothing but listen, so that it halts as soon as the runner is gone. */
public final class WorkerMain {
    private WorkerMain() {}

    /**
     * Joins the runner, and serves its requests.
     *
     * @param args the folder that it shares with the runner, the name of the {@link Transport}, and whether to warm up
     */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try {
            listen(folder, Transport.join(args[1]), Boolean.parseBoolean(args[2]));
        } catch (IOException runnerIsGone) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Scratch.remove(folder);
        } catch (RuntimeException | Error unexpected) {
            // Halting would keep the JVM from printing it.
            Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), unexpected);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Serves requests until the channel closes. */
    static void listen(Path folder, Channel channel, boolean warmsUp) throws IOException {
        channel.send("started");
        WarmUp warmUp = warmsUp ? new WarmUp(folder) : null;

        // A JVM's first lambda takes long to link, so this one is made while the runner is still busy.
        Executor server = Daemons.executor("serve");
        WorkerSetup setup = (WorkerSetup) channel.receive();
        boolean warmedUp = warmUp != null && warmUp.stop();

        LogLevel.set(setup.limits().verbose());
        NativeLibraries.askForFreshJvms();
        OutputStream prints = new FileOutputStream(FileDescriptor.err);
        Host host = new LocalHost(
                new IsolatedPlugins(folder),
                setup.ticker(),
                setup.limits().timeoutMillis(),
                () -> PluginStreams.install(prints));
        while (true) {
            Request<?> request = (Request<?>) channel.receive();
            if (warmedUp) {
                channel.send(new Event.WarmedUp());
            }
            server.execute(() -> serve(host, request, message -> send(channel, message)));
        }
    }

    /** Sends the events and then exactly one reply, whatever happens: the runner would take silence for a time-out. */
    static void serve(Host host, Request<?> request, Consumer<Object> runner) {
        try {
            runner.accept(host.ask(request, runner::accept));
        } catch (PluginException e) {
            runner.accept(e.failure());
        } catch (RuntimeException | Error unexpected) {
            List<String> trace = Stream.of(unexpected.getStackTrace())
                    .map(frame -> "at " + frame)
                    .toList();
            String message =
                    Failure.subject(request.activity(), request) + " met a fault in Tinsel itself: " + unexpected;
            runner.accept(new Failure(Failure.Kind.CRASHED, message, trace, null));
        }
    }

    private static void send(Channel channel, Object message) {
        try {
            channel.send(message);
        } catch (IOException runnerIsGone) {
            // The main thread has noticed too, and halts.
        }
    }
}
