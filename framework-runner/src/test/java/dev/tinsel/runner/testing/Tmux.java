package dev.tinsel.runner.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A shell in a real terminal of 80 by 24, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Shell shell;
    private final String socket = "tinsel-test-" + ProcessHandle.current().pid() + "-" + System.nanoTime();

    public Tmux(Shell shell) throws Exception {
        this.shell = shell;
        tmux("new-session", "-d", "-x", "80", "-y", "24", "sh -i");
    }

    public static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "tmux")));
    }

    /** Takes keys as tmux names them, such as {@code Enter} and {@code C-c}; anything else is typed. */
    public void press(String... keys) throws Exception {
        tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    /** Pastes some text, marked as a paste if the program has asked for that. */
    public void paste(String text) throws Exception {
        tmux("set-buffer", text, ";", "paste-buffer", "-p");
    }

    /** Writes on the terminal behind the program's back. */
    public void scribble(String text) throws Exception {
        Files.writeString(Path.of(tmux("display-message", "-p", "#{pane_tty}").strip()), text);
    }

    public void resize(int columns, int rows) throws Exception {
        tmux("resize-window", "-x", "" + columns, "-y", "" + rows);
    }

    /** Waits until the screen shows some texts at once, however they are spaced or wrapped, and returns it. */
    public String await(String... texts) throws Exception {
        long start = System.nanoTime();
        String screen = screen();
        while (!Stream.of(texts).map(Tmux::withoutSpaces).allMatch(withoutSpaces(screen)::contains)) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("Waiting for %s in:%n%s", List.of(texts), screen)
                    .isLessThan(PATIENCE);
            Thread.sleep(50);
            screen = screen();
        }
        if (Boolean.getBoolean("tmux.show")) {
            System.out.println("-".repeat(80) + "\n" + screen);
        }
        return screen;
    }

    private static String withoutSpaces(String text) {
        return text.replaceAll("\\s", "");
    }

    public String screen() throws Exception {
        return tmux("capture-pane", "-p", "-J").stripTrailing();
    }

    private String tmux(String... args) throws Exception {
        Shell.Run run =
                shell.program(Stream.concat(Stream.of("tmux", "-u", "-L", socket, "-f", "/dev/null"), Stream.of(args))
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
