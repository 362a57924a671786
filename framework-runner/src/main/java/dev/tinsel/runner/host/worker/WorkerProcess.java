package dev.tinsel.runner.host.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One worker JVM, from the runner's side. */
final class WorkerProcess {
    private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";
    private static final long EXIT_MILLIS = 2000;
    private static final int INTERRUPTED = 130;

    private final Path folder;
    private final WorkerOptions options;
    private final FutureTask<Handshake> handshake = new FutureTask<>(this::invite);

    private final Process process;
    private final Thread pump;
    private final Thread cleanup = new Thread(this::kill);
    private final CountDownLatch killed = new CountDownLatch(1);
    private volatile @Nullable SocketChannel socket;
    private @Nullable Channel channel;
    private volatile boolean outOfMemory;

    WorkerProcess(WorkerOptions options, PluginOutput pluginOutput) throws IOException {
        this.options = options;
        folder = Scratch.create(Scratch.systemFolder());

        ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(Environment.TOKEN_VARIABLES);

        process = builder.start();

        pump = new Thread(() -> pump(pluginOutput), "worker output");
        pump.setDaemon(true);
        pump.start();
        try {
            Runtime.getRuntime().addShutdownHook(cleanup);
        } catch (IllegalStateException shuttingDown) {
            kill();
            throw runnerIsEnding();
        }
    }

    private List<String> command() throws IOException {
        List<String> command = Install.javaCommand();
        // A full heap may stay full, so the worker cannot be trusted to report it.
        command.addAll(
                List.of("-XX:+ExitOnOutOfMemoryError", "-XX:-UsePerfData", "-Xlog:disable", "-Dfile.encoding=UTF-8"));
        command.add("--enable-preview");
        command.addAll(options.flags(folder));
        String archive = System.getProperty("tinsel.archive");
        if (archive != null) {
            command.add("-XX:SharedArchiveFile=" + archive);
        }
        command.addAll(List.of(WorkerMain.class.getName(), folder.toString()));
        return command;
    }

    /** The JDK takes long to open its first socket, so that is done while both JVMs have other things to start. */
    private Handshake invite() throws IOException {
        try (OutputStream worker = process.getOutputStream()) {
            return Handshake.open(folder, worker);
        }
    }

    WorkerOptions options() {
        return options;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Sends a request, and hands on its events and then its reply, or the exception that shows the worker's end. */
    void send(WorkerSetup setup, Request<?> request, Consumer<Object> inbox) {
        Thread thread = new Thread(() -> inbox.accept(exchange(setup, request, inbox)), "exchange");
        thread.setDaemon(true);
        thread.start();
    }

    private Object exchange(WorkerSetup setup, Request<?> request, Consumer<Object> events) {
        try {
            if (channel == null) {
                socket = handshake.get().accept();
                channel = new Channel(socket);
                channel.send(setup);
            }
            channel.send(request);
            Object message = channel.receive();
            for (; message instanceof Event; message = channel.receive()) {
                events.accept(message);
            }
            return message;
        } catch (IOException | ExecutionException | InterruptedException | RuntimeException lost) {
            return lost;
        }
    }

    /** Explains why the worker stopped answering during something that a subject names. */
    Failure postMortem(String subject) throws InterruptedException {
        boolean ended = process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        if (ended && process.exitValue() == INTERRUPTED) {
            // Ctrl-C reaches both JVMs, and the worker may be the first to act on it.
            killed.await(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        }
        stop();
        if (cleanup.getState() != Thread.State.NEW) {
            throw runnerIsEnding();
        }
        if (outOfMemory) {
            return Failure.outOfMemory(subject);
        }
        if (socket == null) {
            throw new UserError(whyNotStarted() + " --in-process runs plugins without it.");
        }
        return Failure.of(
                Failure.Kind.CRASHED,
                subject + " ended its JVM" + (ended ? " with exit status " + process.exitValue() : "")
                        + ": it called System.exit or Runtime.halt, crashed or was killed. Return or throw instead.");
    }

    private String whyNotStarted() throws InterruptedException {
        try {
            handshake.get();
        } catch (ExecutionException e) {
            return "There is no channel to the JVM for plugins: " + e.getMessage() + ".";
        }
        return "The JVM for plugins did not start."
                + (options.memory().isEmpty()
                        ? ""
                        : " Check that --memory " + options.memory() + " fits this machine.");
    }

    /** Kills the worker, and passes on what it printed last. */
    void stop() {
        kill();
        try {
            Runtime.getRuntime().removeShutdownHook(cleanup);
            pump.join(EXIT_MILLIS);
            SocketChannel open = socket;
            if (open != null) {
                open.close();
            }
        } catch (IllegalStateException | IOException shuttingDown) {
            // The worker is dead either way.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** After Ctrl-C a dead worker is no plugin's fault. */
    private static CancellationException runnerIsEnding() {
        return new CancellationException("The runner is shutting down");
    }

    private void kill() {
        killed.countDown();
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        // Process.destroyForcibly would also close the output before it is read.
        process.toHandle().destroyForcibly();
        try {
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Scratch.remove(folder);
    }

    /** Closing the handshake at the end frees a runner that still waits for the worker to connect. */
    @SuppressWarnings("try")
    private void pump(PluginOutput pluginOutput) {
        handshake.run();
        Scratch.sweep(Scratch.systemFolder());
        try (Handshake unused = handshake.get();
                InputStream output = process.getInputStream()) {
            byte[] buffer = new byte[1 << 16];
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                int verdict = new String(buffer, 0, count, ISO_8859_1).indexOf(OUT_OF_MEMORY);
                outOfMemory = verdict >= 0 || (outOfMemory && count < OUT_OF_MEMORY.length());
                pluginOutput.write(buffer, 0, verdict >= 0 ? verdict : outOfMemory ? 0 : count);
            }
        } catch (IOException | ExecutionException workerIsGone) {
            // There is nothing more to pass on.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
