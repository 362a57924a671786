package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Path;

/** The worker JVM. Its main thread does nothing but listen, so that it halts as soon as the runner is gone. */
public final class WorkerMain {
    private WorkerMain() {}

    /** Takes the folder that it shares with the runner, and on standard input the invitation to their {@link Handshake}. */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try {
            listen(folder);
        } catch (IOException runnerIsGone) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Scratch.remove(folder);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void listen(Path folder) throws IOException {
        Channel channel = new Channel(Handshake.join(folder, System.in));
        WorkerSetup setup = (WorkerSetup) channel.receive();
        LogLevel.set(setup.limits().verbose());
        Host host = DaggerWorkerComponent.factory()
                .create(folder, setup.limits(), setup.ticker())
                .host();
        while (true) {
            Request<?> request = (Request<?>) channel.receive();
            new Thread(() -> serve(host, request, channel), "serve").start();
        }
    }

    private static void serve(Host host, Request<?> request, Channel channel) {
        try {
            send(channel, host.ask(request, event -> send(channel, event)));
        } catch (PluginException e) {
            send(channel, e.failure());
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
