package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.local.LocalHostComponent;
import dev.tinsel.runner.core.local.SharedJvm;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.channel.Channel;
import dev.tinsel.runner.support.channel.Transport;
import dev.tinsel.runner.support.terminal.LogLevel;
import dev.tinsel.runner.support.terminal.PluginOutput;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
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
     * @param args the folder that it shares with the runner, and the name of the {@link Transport}
     */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try {
            listen(folder, Transport.join(args[1]));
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
    static void listen(Path folder, Channel channel) throws IOException {
        channel.send("started");

        // A JVM's first lambda takes long to link, so this one is made while the runner is still busy.
        Executor server = Daemons.executor("serve");
        Object first = channel.receive();
        WarmUp warmUp = first instanceof Request<?> exercise ? new WarmUp(exercise, folder) : null;
        WorkerSetup setup = (WorkerSetup) (warmUp == null ? first : channel.receive());
        boolean warmedUp = warmUp != null && warmUp.stop();

        LogLevel.set(setup.options().verbose());

        OutputStream prints = new FileOutputStream(FileDescriptor.err);
        PrintStream marks = new PrintStream(prints, true, UTF_8);
        Host host = LocalHostComponent.open(setup.ticker(), setup.options(), SharedJvm.ofWorker(prints), folder);
        while (true) {
            Request<?> request = (Request<?>) channel.receive();
            if (warmedUp) {
                channel.send(new Event.WarmedUp());
            }
            server.execute(() -> serve(host, request, message -> send(channel, message, marks)));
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
            String message = request.subject() + " met a fault in Tinsel itself: " + unexpected;
            runner.accept(new Failure(Failure.Kind.CRASHED, message, trace, null));
        }
    }

    private static void send(Channel channel, Object message, PrintStream marks) {
        if (!(message instanceof Event)) {
            marks.print(PluginOutput.END_OF_REQUEST);
        }
        try {
            channel.send(message);
        } catch (IOException runnerIsGone) {
            // The main thread has noticed too, and halts.
        }
    }
}
