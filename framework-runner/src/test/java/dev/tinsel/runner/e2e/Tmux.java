package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** A shell in a real terminal, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Shell shell;
    private final String socket = "tinsel-test-" + ProcessHandle.current().pid() + "-" + System.nanoTime();
    /** How much of the screen and its history has been read. */
    private int seen;

    Tmux(Shell shell) throws Exception {
        this.shell = shell;
        tmux("new-session", "-d", "-x", "200", "-y", "50", "sh");
    }

    static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "tmux")));
    }

    /** Takes keys as tmux names them, such as {@code Enter} and {@code C-c}; anything else is typed. */
    void press(String... keys) throws Exception {
        tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    /** Waits until some text shows on or below the line that was awaited last, and returns all that is new. */
    String await(String text) throws Exception {
        long start = System.nanoTime();
        String screen = screen();
        while (screen.indexOf(text, seen) < 0) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("Waiting for %s in:%n%s", text, screen)
                    .isLessThan(PATIENCE);
            Thread.sleep(100);
            screen = screen();
        }
        int from = seen;
        int at = screen.indexOf(text, seen);
        // Only the line's start is passed: it may be a progress line, which later text replaces.
        seen = Math.max(from, screen.lastIndexOf('\n', at) + 1);
        return screen.substring(from);
    }

    /** Returns the screen and its history. */
    String screen() throws Exception {
        return tmux("capture-pane", "-p", "-J", "-S", "-").stripTrailing();
    }

    private String tmux(String... args) throws Exception {
        Shell.Run run = shell.program(Stream.concat(Stream.of("tmux", "-L", socket, "-f", "/dev/null"), Stream.of(args))
                .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Override
    public void close() throws IOException {
        try {
            tmux("kill-server");
        } catch (Exception e) {
            throw new IOException(e);
        }
    }
}
