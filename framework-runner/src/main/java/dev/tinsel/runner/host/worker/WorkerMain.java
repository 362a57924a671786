package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** The worker JVM. Its main thread does nothing but listen, so that it halts as soon as the runner is gone. */
public final class WorkerMain {
    /** About five seconds. */
    private static final int MOST_TRIES = 320;

    private WorkerMain() {}

    /** Takes the folder that holds the runner's socket. */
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
        Channel channel = new Channel(connect(folder));
        Setup setup = (Setup) channel.receive();
        LogLevel.set(setup.limits().verbose());
        Host host = DaggerWorkerComponent.factory()
                .create(folder, setup.limits(), setup.ticker())
                .host();
        while (true) {
            Request<?> request = (Request<?>) channel.receive();
            new Thread(() -> serve(host, request, channel), "serve").start();
        }
    }

    /** The runner opens its socket only after starting this JVM, and may not be done yet. */
    private static SocketChannel connect(Path folder) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                return SocketChannel.open(Channel.addressIn(folder));
            } catch (IOException notYet) {
                if (tries == MOST_TRIES || !Files.exists(folder)) {
                    throw notYet;
                }
                LockSupport.parkNanos(tries * 100_000L);
            }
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
