package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.HostFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A command that runs on a thread of this JVM until it is closed, while a test types and reads. */
public final class Conversation implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final BlockingQueue<Integer> typed = new LinkedBlockingQueue<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final Thread thread;
    private int seen;

    public Conversation(Path workspace, Map<String, String> variables, String... args) {
        this(workspace, variables, InThisJvm::localHost, args);
    }

    public Conversation(Path workspace, Map<String, String> variables, HostFactory hosts, String... args) {
        InputStream keys = new InputStream() {
            @Override
            public int read() throws IOException {
                try {
                    return typed.take();
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }
        };
        thread = new Thread(
                () -> InThisJvm.run(InThisJvm.machine(workspace, variables, keys, output, output), hosts, args));
        thread.start();
    }

    public void type(String text) {
        text.chars().forEach(typed::add);
    }

    /** Reads on to the end of the first line that holds some text, and returns all that it has passed. */
    public String await(String text) throws InterruptedException {
        long start = System.nanoTime();
        while (said().indexOf(text, seen) < 0 || said().indexOf('\n', said().indexOf(text, seen)) < 0) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("Waiting for %s in:%n%s", text, said())
                    .isLessThan(PATIENCE);
            Thread.sleep(2);
        }
        int from = seen;
        seen = said().indexOf('\n', said().indexOf(text, seen));
        return said().substring(from, seen);
    }

    /** Reads on to the first line that holds some text, and returns only that line. */
    public String awaitLine(String text) throws InterruptedException {
        String passed = await(text);
        return passed.substring(passed.lastIndexOf('\n') + 1);
    }

    /** Waits for a question, which ends no line. */
    public void awaitQuestion() throws InterruptedException {
        for (int tries = 0; !said().endsWith("[y/N] "); tries++) {
            assertThat(tries).as(said()).isLessThan(30_000);
            Thread.sleep(2);
        }
    }

    public String said() {
        return output.toString(UTF_8);
    }

    /** Waits until the command has ended by itself. */
    public void awaitEnd() throws InterruptedException {
        thread.join(PATIENCE.toMillis());
        assertThat(thread.isAlive()).as(said()).isFalse();
    }

    /** Does what Ctrl-C does. */
    @Override
    public void close() throws InterruptedException {
        thread.interrupt();
        awaitEnd();
        typed.add(-1);
    }
}
