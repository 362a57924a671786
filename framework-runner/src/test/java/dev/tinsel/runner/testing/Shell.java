package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.worker.Hosts;
import dev.tinsel.runner.support.workspace.Environment;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs Tinsel in a workspace, as a user would. */
public final class Shell {
    public static final Path PACKAGE = Path.of("target/tinsel").toAbsolutePath();

    public record Run(int status, String out, String err) {
        public List<Map<String, Object>> results() {
            return entries("results");
        }

        public List<Map<String, Object>> problems() {
            return entries("problems");
        }

        /** Returns a field of each row; of a row without it, the status. */
        public List<Object> column(String field) {
            return results().stream()
                    .map(row -> row.getOrDefault(field, row.get("status")))
                    .toList();
        }

        /** Returns each row's answer, with a question mark after a guess; of a row without one, the status. */
        public List<String> answers() {
            return results().stream()
                    .map(row -> "unconfirmed".equals(row.get("status"))
                            ? Objects.toString(row.get("answer"), "") + "?"
                            : String.valueOf(row.getOrDefault("answer", row.get("status"))))
                    .toList();
        }

        @SuppressWarnings("unchecked")
        private List<Map<String, Object>> entries(String key) {
            assertThat(out.lines()).as(err).hasSize(1);
            return (List<Map<String, Object>>) json(out).get(key);
        }
    }

    /** Where {@link #tinsel} runs. Each is slower than the one before. */
    public enum Mode {
        IN_THIS_JVM,
        /** Only for the usual mode of an {@link InWorkspace}, which then works in the {@link KeptWorker}'s folder. */
        WITH_A_KEPT_WORKER,
        WITH_A_WORKER,
        BY_THE_LAUNCHER
    }

    public Mode mode = Mode.BY_THE_LAUNCHER;
    public final Path workspace;
    public final Map<String, String> environment = new HashMap<>();
    public Path launcher = PACKAGE.resolve("bin/tinsel");

    public Shell(Path workspace) {
        this.workspace = workspace;
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put(
                "XDG_CACHE_HOME", Path.of("target/test-cache").toAbsolutePath().toString());
        environment.put("TINSEL_SITE", "no site: a test that needs one starts it");
        environment.put(
                "MAVEN_OPTS",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dmaven.repo.local="
                        + System.getProperty("maven.repository"));
    }

    public static Map<String, Object> json(String text) {
        return new org.openqa.selenium.json.Json().toType(text, org.openqa.selenium.json.Json.MAP_TYPE);
    }

    public Path write(String name, String text) throws IOException {
        Path file = workspace.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Copies the two puzzles that come with Tinsel into the workspace, since only the launcher finds them by itself. */
    public void addBundledPuzzles() throws IOException {
        Path plugins = Files.createDirectories(workspace.resolve("plugins"));
        for (String jar : List.of("puzzle-blizzard.jar", "puzzle-donut.jar")) {
            Files.copy(PACKAGE.resolve("plugins").resolve(jar), plugins.resolve(jar));
        }
    }

    public Run tinsel(String... args) throws Exception {
        return piped("", args);
    }

    public Run piped(String input, String... args) throws Exception {
        if (mode == Mode.BY_THE_LAUNCHER) {
            return finish(command(args), input);
        }
        if (mode != Mode.IN_THIS_JVM) {
            PackagedWorkers.use();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        environment.putIfAbsent("HOME", workspace.resolveSibling("home").toString());
        Machine machine =
                InThisJvm.machine(workspace, environment, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status = InThisJvm.run(machine, hostsFor(machine, err, List.of(args)), args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private HostFactory hostsFor(Machine machine, OutputStream err, List<String> args) throws IOException {
        if (mode == Mode.IN_THIS_JVM || args.contains("--in-process")) {
            return InThisJvm::localHost;
        }
        return mode == Mode.WITH_A_KEPT_WORKER
                ? KeptWorker.get().printingTo(err)
                : new Hosts(machine.terminal(), machine.ticker(), machine.workspace());
    }

    /** Starts a command in this JVM that runs until it is closed. */
    public Conversation converse(String... args) {
        environment.putIfAbsent("HOME", workspace.resolveSibling("home").toString());
        return new Conversation(workspace, environment, args);
    }

    /** Goes on by the launcher on JDK 25 or later: this one, or that which the property {@code newest.jdk} names. */
    public void useJdk25() {
        String newest = System.getProperty("newest.jdk", "");
        assumeTrue(Runtime.version().feature() >= 25 || !newest.isEmpty(), "needs JDK 25");
        environment.put("JAVA_HOME", newest.isEmpty() ? System.getProperty("java.home") : newest);
        mode = Mode.BY_THE_LAUNCHER;
    }

    public Run program(String... command) throws Exception {
        return finish(builder(List.of(command)), "");
    }

    /** Starts a command that runs until it is ended; its standard error joins its output. */
    public Background start(String... args) throws IOException {
        return new Background(command(args).redirectErrorStream(true).start());
    }

    private ProcessBuilder command(String... args) {
        return builder(
                Stream.concat(Stream.of(launcher.toString()), Stream.of(args)).toList());
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(workspace.toFile());
        builder.environment().keySet().removeAll(Environment.TOKEN_VARIABLES);
        builder.environment().putAll(environment);
        return builder;
    }

    private static Run finish(ProcessBuilder builder, String input) throws Exception {
        Path out = Files.createTempFile("out", ".txt");
        Path err = Files.createTempFile("err", ".txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    public record Background(Process process) implements AutoCloseable {
        /** Reads on to the first line that holds some text, and returns it. */
        public String await(String text) throws Exception {
            BufferedReader lines = process.inputReader(UTF_8);
            return CompletableFuture.supplyAsync(() -> lines.lines()
                            .filter(line -> line.contains(text))
                            .findFirst()
                            .orElseThrow())
                    .get(2, TimeUnit.MINUTES);
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }
}
