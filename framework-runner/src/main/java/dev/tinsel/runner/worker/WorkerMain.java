package dev.tinsel.runner.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.workspace.Scratch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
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
        PrintStream output = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.setOut(output);
        System.setErr(output);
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
        Limits limits = (Limits) channel.receive();
        LogLevel.set(limits.verbose());
        Host host = DaggerWorkerComponent.factory().create(folder, limits).host();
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
        Object reply;
        try {
            reply = host.ask(request);
        } catch (Fault fault) {
            reply = fault.failure();
        }
        try {
            channel.send(reply);
        } catch (IOException runnerIsGone) {
            // The main thread has noticed too, and halts.
        }
    }
}
