package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Adopted days whose parts share something. The input is 20 and 1. */
class SharedPartsIT extends InProject {
    private static final String SORTS = """
            static long part1(List<String> l) { Collections.sort(l); return 5; }
            static long part2(List<String> l) { return 10 + Long.parseLong(l.get(0)); }""";
    private static final String COUNTS = """
            static long total;
            static long part1(List<String> l) { return total += 5; }
            static long part2(List<String> l) { return total += 11; }""";
    private static final String DRAINS = """
            List<String> l; DAY(List<String> lines) { l = new ArrayList<>(lines); }
            long part1() { l.remove(0); return 5; }
            long part2() { return 10 + l.size(); }""";

    private void day(int day, String members, String main) throws IOException {
        shell.write("in/" + day + ".txt", "20\n1\n");
        java("src/Day" + day, """
                public class DAY { %s
                    static void show(Object value) { System.out.println(value); }
                    static void submit(Object value) { show(value); }
                    public static void main(String[] a) throws Exception { var l = Files.readAllLines(Path.of("in/%d.txt")); %s }
                }""".formatted(members, day, main).replace("DAY", "Day" + day));
    }

    private static List<String> part2Of(Shell.Run run) {
        return run.results().stream()
                .filter(row -> row.get("part").toString().equals("2"))
                .map(row -> row.get("status") + " " + row.get("answer"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Day{day}#?@2020", "Day{day}@2020"})
    void part2IsWhatTheMainGivesOrAGuess(String item) throws Exception {
        solutions(item);
        day(1, SORTS, "show(part1(l)); show(part2(l));");
        day(2, SORTS, "show(\"Part 1: \" + part1(l)); show(\"Part 2: \" + part2(l));");
        day(3, SORTS, "show(part1(new ArrayList<>(l))); show(part2(l));");
        day(4, SORTS, "submit(part1(l)); submit(\"Part 2: \" + part2(l));");
        day(5, COUNTS, "show(part1(l)); total = 0; show(part2(l));");
        day(6, COUNTS, "submit(part1(l)); total = 0; submit(\"Part 2: \" + part2(l));");
        day(7, COUNTS, "System.out.printf(\"%d%n\", part1(l)); show(part2(l));");
        day(8, DRAINS, "var d = new DAY(l); show(d.part1()); show(d.part2());");
        day(9, DRAINS, "show(new DAY(l).part1()); show(new DAY(l).part2());");

        assertThat(part2Of(run()))
                .containsExactly(
                        "unconfirmed 11",
                        "solved 11",
                        "solved 30",
                        "unconfirmed 11",
                        "unconfirmed 11",
                        "unconfirmed 16",
                        "solved 16",
                        "unconfirmed 11",
                        "solved 12");
        assertThat(part2Of(run("--part", "2")))
                .containsExactly(
                        "unconfirmed 11",
                        "solved 11",
                        "solved 30",
                        "unconfirmed 11",
                        "solved 11",
                        "unconfirmed 11",
                        "solved 11",
                        "unconfirmed 11",
                        "solved 12");
    }

    @Test
    void aMainThatPushesOnAStackBetweenThePartsIsFollowed() throws Exception {
        solutions("Day{day}@2020");
        day(1, """
                static final Deque<Long> stack = new ArrayDeque<>();
                static long part1(List<String> l) { return 5; }
                static long part2(List<String> l) { return 10 + stack.size(); }""", "show(\"Part 1: \" + part1(l)); stack.push(7L); show(\"Part 2: \" + part2(l));");

        assertThat(part2Of(run())).containsExactly("solved 11");
    }

    @Test
    void aKnownAnswerPicksAWayWhichBenchCanTime() throws Exception {
        solutions("Day{day}@2020");
        day(
                1,
                "List<String> kept; long part1(List<String> l) { kept = l; return 5; } long part2(List<String> l) { return 10 + kept.size(); }",
                "");

        assertThat(part2Of(run("--part", "2", "--expect", "12", "--accept"))).containsExactly("solved 12");
        assertThat(shell.tinsel("bench", "2020/1", "--budget", "0.2").status()).isZero();
    }

    @Test
    void aNamedItemIsGuardedButMayStartAProcess() throws Exception {
        solutions("Day{day}@2020");
        Path notes = shell.write("notes.txt", "precious");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            java("src/Day1", """
                    class Day1 {
                        long part1(String s) throws Exception {
                            Files.writeString(Path.of("notes.txt"), s);
                            String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
                            return 5 + new ProcessBuilder(java, "-version").start().waitFor();
                        }
                        long part2(String s) throws Exception { return new java.net.Socket("127.0.0.1", %d).getPort(); }
                    }""".formatted(server.getLocalPort()));

            Shell.Run run = run();
            assertThat(run.column("status")).containsExactly("solved", "failed");
            assertThat(run.out()).contains("the network is refused");
            assertThat(notes).hasContent("precious");
        }
    }

    @Test
    void aNamedItemIsCheckedWhereNoGuardCanBeHad() throws Exception {
        solutions("Day{day}@2020");
        day(
                1,
                SORTS,
                "Files.delete(Path.of(\""
                        + shell.workspace.resolve("other.txt").toString().replace('\\', '/')
                        + "\")); show(part1(l)); show(part2(l));");

        Shell.Run run = run("--in-process");
        assertThat(run.column("status")).containsExactly("solved", "unconfirmed");
        assertThat(part2Of(run)).containsExactly("unconfirmed 11");
        assertThat(shell.workspace.resolve("other.txt")).exists();
    }

    @Test
    void aLoneValueIsPart1OnTheLastDayOfEachYear() throws Exception {
        shell.write(
                "tinsel.properties",
                "sources = src\ninputs = in/y{year}/Day{day}.txt\nsolutions = y{year}.Day{day}#main\n");

        for (String day : List.of("y2014/Day12", "y2024/Day12", "y2024/Day25", "y2025/Day12")) {
            shell.write("in/" + day + ".txt", "20\n1\n");
            main("src/" + day, "var in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());");
        }

        assertThat(shell.tinsel("run", "--json").results())
                .filteredOn(row -> "21".equals(row.get("answer")))
                .extracting(row -> row.get("puzzle") + " " + row.get("part"))
                .containsExactly("2014/12 2", "2024/12 2", "2024/25 1", "2025/12 1");
    }
}
