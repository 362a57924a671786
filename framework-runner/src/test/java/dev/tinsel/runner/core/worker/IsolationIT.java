package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class IsolationIT extends InWorkspace {
    private static final String HOARD =
            "static List<long[]> hoard = new ArrayList<>(); static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }";

    /** With 200 variables in each frame, far fewer calls fill the stack. */
    private static final String ENDLESS_RECURSION = "static long[] cells = new long[200]; static long endless() { "
            + repeated("long n%d = cells[%<d]; ") + "return endless()" + repeated(" + n%d") + "; }";

    /** As deaf to interrupts as a busy loop, but it leaves the processor to the other tests. */
    private static final String HANG =
            "while (true) { Thread.interrupted(); java.util.concurrent.locks.LockSupport.park(); }";

    private static String repeated(String format) {
        return IntStream.range(0, 200).mapToObj(format::formatted).collect(Collectors.joining());
    }

    private void assertBundledPuzzlesSolved(Shell.Run run) {
        assertThat(run.results())
                .filteredOn(row -> row.get("source").toString().startsWith("puzzle-"))
                .hasSize(4)
                .allMatch(row -> row.get("status").equals("solved"));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("throw new IllegalStateException(\"boom\");", "failed", "boom (at Bad"),
                Arguments.of("return null;", "failed", "returned null"),
                Arguments.of("endless();", "failed", "stack overflow"),
                Arguments.of("System.exit(3);", "failed", "exit status 3"),
                Arguments.of("Runtime.getRuntime().halt(0);", "failed", "Runtime.halt"),
                Arguments.of("while (true) { hoard.add(new long[1000]); }", "failed", "--memory"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aFaultInParsingOrAPartCostsOnlyItsOwnRows(String code, String status, String cause) throws Exception {
        String fault = "if (true) { " + code + " }";
        Jars.drop(shell, Jars.puzzle("BadParse", 1, fault, "return Answer.of(1);", HOARD + ENDLESS_RECURSION));
        Jars.drop(shell, Jars.puzzle("BadPart", 2, "", fault + " return Answer.of(1);", HOARD + ENDLESS_RECURSION));
        Shell.Run run = shell.tinsel("run", "--json", "--memory=64m");
        assertThat(run.column("status")).startsWith(status, status, status, "solved");
        assertThat(run.column("message").get(0)).asString().contains("BadParse.jar", cause);
        assertThat(run.column("message").get(2)).asString().contains("BadPart.jar", cause);
        assertBundledPuzzlesSolved(run);
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"throw new Error(\"boom\");|boom", "System.exit(0);|System.exit"})
    void aFaultAtDiscoveryIsAProblem(String code, String cause) throws Exception {
        String fault = "if (true) { " + code + " }";
        Jars.drop(shell, Jars.puzzle("Made", 1, "", "return null;", "public Made() { " + fault + " }"));
        Jars.drop(shell, Jars.puzzle("Static", 2, "", "return null;", "static { " + fault + " }"));
        Jars.drop(shell, Jars.answering("Info", 3, "1").replace("info() {", "info() { " + fault));
        Shell.Run run = shell.tinsel("run", "--json");
        assertThat(run.problems())
                .extracting(problem -> problem.get("source"))
                .containsExactly("Info.jar", "Made.jar", "Static.jar");
        assertThat(run.problems())
                .allMatch(problem -> problem.get("message").toString().contains(cause));
        assertBundledPuzzlesSolved(run);
        assertThat(run.status()).isEqualTo(1);
    }

    /** Only jars that hang get the short time-out, so a busy machine changes nothing. */
    @Test
    void aJarThatHangsAtDiscoveryIsAProblem() throws Exception {
        String hang = "if (true) { " + HANG + " }";
        Jars.drop(shell, Jars.puzzle("Made", 1, "", "return null;", "public Made() { " + hang + " }"));
        Jars.drop(shell, Jars.puzzle("Static", 2, "", "return null;", "static { " + hang + " }"));
        Jars.drop(shell, Jars.answering("Info", 3, "1").replace("info() {", "info() { " + hang));
        shell.write("tinsel.properties", "hide = puzzle-blizzard, puzzle-donut");
        Shell.Run run = shell.tinsel("run", "--json", "--timeout=0.3");
        assertThat(run.problems())
                .extracting(problem -> problem.get("source"))
                .containsExactly("Info.jar", "Made.jar", "Static.jar");
        assertThat(run.problems())
                .allMatch(problem -> problem.get("message").toString().contains("timed out"));
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void listSaysWhyAJarCannotBeLoadedAndHowToMendIt() throws Exception {
        Map<String, byte[]> good = Jars.entries(shell.workspace, List.of(), Jars.answering("Good", 1, "1"));
        shell.write("plugins/corrupt.jar", "not a jar");
        Path half = Jars.drop(shell, "half", good);
        Files.write(half, Arrays.copyOf(Files.readAllBytes(half), 900));
        Jars.drop(shell, "unregistered", with(good, Jars.SERVICES, null));
        Jars.drop(shell, "missing", with(good, Jars.SERVICES, "no such!\nGood # fine\n".getBytes(UTF_8)));
        byte[] future = good.get("Good.class").clone();
        future[7] = 99;
        Jars.drop(shell, "java", with(good, "Good.class", future));
        Jars.drop(shell, "declared", with(good, "META-INF/MANIFEST.MF", "Tinsel-Api-Version: 9.1.0\n".getBytes(UTF_8)));
        Path newerApi = Jars.compile(
                shell.workspace.resolve("api"),
                List.of(),
                "package dev.tinsel.api; public class Context { public long luck() { return 0; } }");
        Jars.drop(
                shell,
                "undeclared",
                Jars.entries(shell.workspace, List.of(newerApi), Jars.answering("Lucky", 2, "context.luck()")));

        Shell.Run list = shell.tinsel("list", "--json");
        Map<Object, String> why = list.problems().stream()
                .collect(Collectors.toMap(
                        p -> p.get("source"), p -> p.get("message").toString()));
        assertThat(why).hasSize(7);
        Map.of(
                        "corrupt",
                        "corrupt",
                        "half",
                        "half copied",
                        "unregistered",
                        "@AutoService",
                        "missing",
                        "no such!",
                        "java",
                        "newer Java (55)",
                        "declared",
                        "newer Tinsel API (version 9.1.0)",
                        "undeclared",
                        "Context.luck")
                .forEach((jar, cause) -> assertThat(why.get(jar + ".jar")).contains(cause));
        assertThat(list.column("source")).containsExactly("missing.jar", "puzzle-donut.jar", "puzzle-blizzard.jar");
        assertThat(list.status()).isEqualTo(1);
        Shell.Run named = shell.tinsel("run", "donut");
        assertThat(named.err()).contains("warning: corrupt.jar");
        assertThat(named.status()).isZero();
    }

    private static Map<String, byte[]> with(Map<String, byte[]> entries, String name, byte[] content) {
        Map<String, byte[]> changed = new TreeMap<>(entries);
        changed.compute(name, (key, old) -> content);
        return changed;
    }

    @Test
    void unusualButHonestPluginsSimplyWork() throws Exception {
        Map<String, byte[]> fat = Jars.entries(shell.workspace, List.of(), Jars.answering("Fat", 1, "1"));
        try (JarFile api = new JarFile(Jars.API.toFile())) {
            for (JarEntry entry : Collections.list(api.entries())) {
                fat.put(entry.getName(), api.getInputStream(entry).readAllBytes());
            }
        }
        Jars.drop(shell, "Fat", fat);
        Jars.drop(
                shell,
                Jars.answering("Old", 2, "Library.version()"),
                "class Library { static int version() { return 10; } }");
        Jars.drop(
                shell,
                Jars.answering("New", 3, "Library.version()"),
                "class Library { static int version() { return 20; } }");
        Jars.drop(shell, Jars.puzzle("Deep", 4, "", "return Answer.of(down(500_000));", HOARD));
        Jars.drop(
                shell,
                Jars.puzzle(
                        "Chatty",
                        5,
                        """
                new Thread(() -> { while (true) { java.util.concurrent.locks.LockSupport.park(); } }) {{ setDaemon(false); }}.start();
                org.slf4j.LoggerFactory.getLogger("chatty").info("logged");
                new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).println("raw");
                for (int i = 0; i < 200_000; i++) { System.out.println("{printed}"); }
                """,
                        "return Answer.of(\"\" + new Scanner(System.in).hasNext() + System.getenv(\"AOC_SESSION\"));",
                        ""));
        Jars.drop(
                shell,
                Jars.answering(
                        "Nosy", 6, "\"\" + getClass().getClassLoader().getResource(\"picocli/CommandLine.class\")"));
        shell.environment.put("AOC_SESSION", "secret");

        Shell.Run run = shell.piped("for the runner", "run", "2015", "--part=1", "--json");
        assertThat(run.column("answer")).containsExactly("1", "10", "20", "500000", "falsenull", "null");
        assertThat(run.err())
                .contains("INFO  chatty: logged", "raw", "{printed}", "output is cut")
                .hasSizeLessThan(100_000);
        assertThat(run.status()).isZero();
    }

    @Test
    void aPluginIsNotBlamedForWhatAnotherLeftBehind() throws Exception {
        Jars.drop(shell, Jars.puzzle("Hoarder", 1, "hoard.add(new long[5_000_000]);", "return Answer.of(1);", HOARD));
        Jars.drop(shell, Jars.answering("Victim", 2, "new long[5_000_000].length"));
        assertThat(shell.tinsel("run", "2015", "--part=1", "--json", "--memory=64m")
                        .column("answer"))
                .containsExactly("1", "5000000");
    }

    @Test
    void inProcessKeepsPrintsOutOfTheJson() throws Exception {
        Jars.drop(shell, Jars.puzzle("Loud", 1, "System.out.println(\"hello\");", "return Answer.of(1);", ""));
        Shell.Run run = shell.tinsel("run", "loud", "--json", "--in-process");
        assertThat(run.column("answer")).containsExactly("1", "2");
        assertThat(run.err()).contains("hello");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEndedRunnerLeavesNoWorkerBehind(boolean killed) throws Exception {
        Jars.drop(shell, Jars.puzzle("Spin", 1, "", "System.out.println(\"spinning\"); while (true) {}", ""));
        try (Shell.Background run = shell.start("run", "spin", "--timeout=600")) {
            run.await("spinning");
            ProcessHandle worker = run.process().children().findFirst().orElseThrow();
            try {
                assertThat(
                                killed
                                        ? run.process().toHandle().destroyForcibly()
                                        : run.process().toHandle().destroy())
                        .isTrue();
                // A worker that nobody reaps stays listed, but has no command any more.
                for (int tries = 0; tries < 600 && worker.info().command().isPresent(); tries++) {
                    Thread.sleep(100);
                }
                assertThat(worker.info().command()).isEmpty();
            } finally {
                worker.destroyForcibly();
            }
        }
    }
}
