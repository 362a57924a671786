package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.channel.Channel;
import dev.tinsel.runner.support.channel.Transport;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One worker JVM, from the runner's side. */
final class WorkerProcess {
    private static final long EXIT_MILLIS = 2000;
    private static final int INTERRUPTED = 130;

    private final Path folder;
    private final WorkerOptions options;
    private final Transport transport;

    /** Does all reading and writing of the channel, either of which may block for as long as the worker is stuck. */
    private final ExecutorService exchanges = Daemons.executor("exchange");

    private final Future<Channel> connection;

    private final Process process;
    private final WorkerPrints prints;
    private final Thread cleanup = new Thread(this::killAndRemove);
    private final CountDownLatch killed = new CountDownLatch(1);
    private boolean hasSetup;

    /** Whether the last request has its reply, and all that it printed is passed on. */
    private volatile boolean idle;

    /** @param exercise what the worker serves again and again until its first real request, if anything */
    WorkerProcess(
            WorkerOptions options,
            @Nullable Request<?> exercise,
            Transport transport,
            OutputStream pluginOutput,
            Path directory)
            throws IOException {
        this.options = options;
        this.transport = transport;
        folder = Scratch.create(Scratch.systemFolder());

        ProcessBuilder builder = transport.builder(command()).directory(directory.toFile());
        builder.environment().keySet().removeAll(Environment.TOKEN_VARIABLES);
        process = builder.start();

        prints = new WorkerPrints(transport.prints(process), pluginOutput);
        connection = exchanges.submit(() -> connect(exercise));
        try {
            Runtime.getRuntime().addShutdownHook(cleanup);
        } catch (IllegalStateException shuttingDown) {
            killAndRemove();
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
            // As in the launchers. To move the archive, the JVM would rewrite all of it at each start.
            command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"));
        }
        command.addAll(List.of(WorkerMain.class.getName(), folder.toString(), transport.name()));
        return command;
    }

    /** The worker greets, which shows that its JVM did start. */
    private Channel connect(@Nullable Request<?> exercise) throws IOException {
        Channel channel = transport.connect(process);
        channel.receive();
        if (exercise != null) {
            channel.send(exercise);
        }
        return channel;
    }

    WorkerOptions options() {
        return options;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    boolean isIdle() {
        return idle;
    }

    /** Sends a request, and hands on its events and then its reply, or the exception that shows the worker's end. */
    void send(WorkerSetup setup, Request<?> request, Consumer<Object> inbox) {
        idle = false;
        exchanges.execute(() -> inbox.accept(exchange(setup, request, inbox)));
    }

    private Object exchange(WorkerSetup setup, Request<?> request, Consumer<Object> events) {
        try {
            Channel channel = connection.get();
            if (!hasSetup) {
                hasSetup = true;
                channel.send(setup);
            }
            prints.startRequest();
            channel.send(request);
            Object message = channel.receive();
            for (; message instanceof Event; message = channel.receive()) {
                events.accept(message);
            }
            idle = prints.awaitEndOfRequest();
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
        if (prints.endInOutOfMemory()) {
            return Failure.outOfMemory(subject);
        }
        requireStarted();
        return Failure.of(
                Failure.Kind.CRASHED,
                subject + " ended its JVM" + (ended ? " with exit status " + process.exitValue() : "")
                        + ": it called System.exit or Runtime.halt, crashed or was killed. Return or throw instead.");
    }

    private void requireStarted() throws InterruptedException {
        try {
            connection.get();
        } catch (ExecutionException e) {
            String check = options.memory().isEmpty()
                    ? ""
                    : " Check that --memory " + options.memory() + " fits this machine.";
            String reason = e.getCause() instanceof SocketException noPort ? " (" + noPort.getMessage() + ")" : "";
            throw new UserError("The JVM for plugins did not start" + reason + "." + check
                    + " --in-process runs plugins without it.");
        }
    }

    /** Kills the worker and clears up after it. */
    void stop() {
        kill();
        clearUp();
    }

    /**
     * Kills the worker, and nothing that it has printed appears after this. A JVM takes some 20 ms to die, which only
     * {@link #clearUp} must wait for.
     */
    void kill() {
        killWithChildren();
        exchanges.shutdown();
        if (idle) {
            prints.dropRest();
        } else {
            prints.awaitLast();
        }
    }

    /** Waits for a killed worker to be gone, and removes its files. */
    void clearUp() {
        removeFolder();
        try {
            Runtime.getRuntime().removeShutdownHook(cleanup);
            connection.get().close();
        } catch (IllegalStateException | IOException | ExecutionException shuttingDown) {
            // The worker is dead either way.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** After Ctrl-C a dead worker is no plugin's fault. */
    private static CancellationException runnerIsEnding() {
        return new CancellationException("The runner is shutting down");
    }

    private void killAndRemove() {
        killWithChildren();
        removeFolder();
    }

    private void killWithChildren() {
        killed.countDown();
        // Process.destroyForcibly would also close the output before it is read.
        killWithChildren(process.toHandle());
    }

    /** Asking for the descendants instead would read the system's list of processes twice. */
    private static void killWithChildren(ProcessHandle process) {
        List<ProcessHandle> children = process.children().toList();
        process.destroyForcibly();
        children.forEach(WorkerProcess::killWithChildren);
    }

    private void removeFolder() {
        try {
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Scratch.remove(folder);
    }
}
