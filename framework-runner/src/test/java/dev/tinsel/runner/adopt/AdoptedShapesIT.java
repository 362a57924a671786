package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;

class AdoptedShapesIT extends InProject {
    @Test
    void methodsMayHaveAnyNamesAndArguments() throws Exception {
        java("src/aoc/Day01", """
                class Day01 {
                    private final int size;
                    Day01(String[] lines) { size = lines.length; }
                    long day01a(int factor) { return size * factor; }
                    Optional<Long> day01b(int factor) { return Optional.empty(); }
                }""");
        solutions("aoc.Day{dd}#day{dd}{a|b}(50)@2020");
        assertThat(run().column("answer")).containsExactly("100", "no-such-part");
    }

    @Test
    void eachPartsMainFindsStaticFieldsFreshAndTheInputOnStandardInput() throws Exception {
        for (int part = 1; part <= 2; part++) {
            main(
                    "src/Day1_" + part,
                    "System.out.println(\"Part " + part + ": \" + (new Scanner(System.in).nextInt()"
                            + " + ++Count.runs)); System.exit(0);");
        }
        java("src/Count", "class Count { static int runs; }");
        solutions("Day{day}_{1|2}#main@2020");
        Shell.Run run = run();
        assertThat(run.column("answer")).containsExactly("21", "21");
        assertThat(run.column("status")).containsOnly("solved");
    }

    @Test
    void methodsShareStaticFieldsButNotAcrossInputs() throws Exception {
        java("src/Day1", """
                class Day1 {
                    static int total;
                    static { try { total = %s; } catch (IOException e) { throw new UncheckedIOException(e); } }
                    int q1() { return ++total; }
                    int q2() { return ++total; }
                }""".formatted(SUM));
        solutions("Day{day}#q{1|2}@2020");
        assertThat(run("--input", "in/1.txt", "--input", "other.txt").column("answer"))
                .containsExactly("22", "23", "301", "302");
        assertThat(shell.workspace.resolve("in/1.txt")).hasContent("20\n1\n");
    }

    @Test
    void eachDayMayHaveItsOwnClassesAndWorkingDirectory() throws Exception {
        for (int day = 1; day <= 2; day++) {
            main(
                    "Day " + day + "/src/main",
                    "System.out.println(\"T1: \" + Files.readString(Path.of(\"data\")));"
                            + " new Thread(() -> System.out.println(\"T2: " + day + "\")).start();");
            shell.write("Day " + day + "/data", day + "00");
        }
        shell.write(
                "tinsel.properties",
                "sources = .\ninputs = Day {day}/data\n"
                        + "solutions = main#main from Day {day}/src in Day {day} @2020\n");
        assertThat(run().column("answer")).containsExactly("100", "1", "200", "2");
    }

    @Test
    void oneClassOrOneMainMayServeAllDays() throws Exception {
        java(
                "src/All",
                "class All { static List<Integer> day01(List<String> lines) { return List.of(7, lines.size()); } }");
        solutions("All#day{dd}@2020");
        assertThat(run().column("answer")).containsExactly("7", "2");
        main("src/App", "Class.forName(\"Day\" + args[0]).getConstructor().newInstance();");
        java(
                "src/Day1",
                "public class Day1 { public Day1() throws Exception { System.out.println(\"Part A: \" + " + SUM
                        + "); } }");
        solutions("Day{day} via App#main({day})@2020");
        assertThat(run().column("answer")).containsExactly("21", "no-such-part");
    }

    @Test
    void anAdapterIsHandedTheClassOfTheDay() throws Exception {
        Jars.compile(
                shell.workspace.resolve("classes"),
                List.of(),
                "public interface Odd { int[] both(char[] text); }",
                "public class Day1 implements Odd { public int[] both(char[] text) { return new int[] {text.length, 5}; } }");
        java("src/Adapter", """
                class Adapter {
                    final Odd day;
                    Adapter(Class<? extends Odd> day) throws Exception { this.day = day.getConstructor().newInstance(); }
                    int part1(String input) { return day.both(input.toCharArray())[0]; }
                    int part2(String input) { return day.both(input.toCharArray())[1]; }
                }""");
        solutions("Day{day} via Adapter@2020\nclasspath = classes");
        assertThat(run().column("answer")).containsExactly("4", "5");
    }

    @Test
    void anInputThatIsASystemResourceCanBeReplaced() throws Exception {
        java("src/Day1", """
                class Day1 {
                    int part1() { return new Scanner(ClassLoader.getSystemResourceAsStream("1.txt")).nextInt(); }
                    long part2() throws Exception { return new File(getClass().getResource("/1.txt").toURI()).length(); }
                }""");
        solutions("Day{day}@2020\nclasspath = in");
        assertThat(run().column("answer")).containsExactly("20", "5");
        assertThat(run("--input", "other.txt").column("answer")).containsExactly("300", "4");
    }

    @Test
    void aFileThatDoesNotCompileCostsOnlyTheDaysThatNeedItAndASaveRuns() throws Exception {
        java("src/Day1", "class Day1 { int part1(String text) { return Util.N; } }");
        java("src/Util", "class Util { static int N = 111; }");
        java("src/Day2", "class Day2 { int part1(String text) { return Broken.N; } }");
        java("src/Broken", "class Broken { static int N = ; }");
        solutions("Day{day}@2020");
        Shell.Run run = run();
        assertThat(run.column("answer")).containsExactly("111", "no-such-part");
        assertThat(run.problems()).singleElement().asString().contains("Broken.java:4");
        try (Conversation watch = shell.converse("run", "2020/1", "--watch")) {
            assertThat(watch.await("2020/1 Day1")).contains(" 111 ");
            java("src/Util", "class Util { static int N = 2222; }");
            assertThat(watch.await("2020/1 Day1")).contains(" 2222 ");
        }
    }

    @Test
    void theProgramsOfTwoPartsMayEachDeclareTheSameHelper() throws Exception {
        for (int part = 1; part <= 2; part++) {
            java("src/day1/Part" + part, """
                    class Part%1$d { public static void main(String[] a) throws Exception { System.out.println("Part %1$d: " + Scale.BY * %2$s); } }
                    class Scale { static int BY = %1$d; }""".formatted(part, SUM));
        }
        solutions("day{day}*#?@2020");

        assertThat(run().answers()).containsExactly("21", "42");
    }

    @Test
    void anOldVersionWithTheSameHelperTakesNoPartFromTheDay() throws Exception {
        java(
                "src/Day1",
                "class Day1 { int part1(String s) { return 5; } int part2(String s) { return 6; } } class Node {}");
        java("src/Day1Old", "class Day1Old { int part2(String s) { return 7; } } class Node {}");
        solutions("Day{day}*#?@2020");

        assertThat(run().answers()).containsExactly("5", "6");
    }

    @Test
    void previewFeaturesCompileAndRunInSourcesAndInPlugins() throws Exception {
        int jdk = Runtime.version().feature();
        String preview = jdk <= 20
                ? "switch ((Object) text) { case String s -> s.length(); default -> 0; }"
                : jdk <= 22 ? "STR.\"\\{text}\".length()" : "(long) text.length() instanceof int small ? small : 0";
        java("src/Day1", "class Day1 { int part1(String text) { return " + preview + "; } }");

        shell.write("plugins/2020/Day01.java", "class Day01 { int part1(String text) { return " + preview + "; } }");
        solutions("Day{day}@2020");

        assertThat(run("--part", "1").column("answer")).containsExactly("4", "4");
    }

    @Test
    void onJava25EachDayGetsItsOwnInputAndAFileMayBeCompact() throws Exception {
        shell.useJdk25();
        shell.write("in/2.txt", "30\n40\n");
        shell.write("in/3.txt", "abc");
        for (int day = 1; day <= 2; day++) {
            shell.write("src/Day" + day + ".java", "void main() { IO.println(\"Part 1: \" + IO.readln()); }");
        }
        shell.write(
                "src/Day3.java", "int part1(String text) { return (long) text.length() instanceof int n ? n : 0; }");
        solutions("Day{day}#main only 1 2 @2020, Day{day}@2020");

        assertThat(run("--part", "1").column("answer")).containsExactly("20", "30", "3");
    }

    @Test
    void aMainWithArgumentsComesBeforeOneWithout() throws Exception {
        java("src/Day1", """
                class Day1 {
                    static int sum;
                    private static void main() { System.out.println("Part 1: " + sum); }
                    public static void main(String[] args) throws Exception { sum = %s; main(); }
                }""".formatted(SUM));
        solutions("Day{day}#main@2020");

        assertThat(run("--part", "1").column("answer")).containsExactly("21");
    }

    @Test
    void aMainNeedsOnlyOneWorker() throws Exception {
        main("src/Day1", "System.out.println(\"Part 1: \" + " + SUM + ");");
        solutions("Day{day}#main@2020");

        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        assertThat(run("--verbose").err()).containsOnlyOnce("Starting a worker");
    }

    @Test
    void linksInACircleAreHarmlessAndAFileIsNoFolderOfSources() throws Exception {
        shell.mode = Shell.Mode.IN_THIS_JVM;
        java("src/Day1", "class Day1 { int part1(String text) { return 7; } }");
        Files.createSymbolicLink(shell.workspace.resolve("src/a"), Path.of("."));
        Files.createSymbolicLink(shell.workspace.resolve("src/b"), Path.of("."));
        solutions("Day{day}@2020");
        assertThat(run("--part", "1").column("answer")).containsExactly("7");

        shell.write("tinsel.properties", "sources = src/Day1.java\nsolutions = Day{day}@2020");
        assertThat(run().out()).contains("src/Day1.java is a file", "sources setting");
    }

    @Test
    void aMainIsRefusedTheNetworkUnlessASettingAllowsIt() throws Exception {
        try (java.net.ServerSocket server =
                new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress())) {
            main(
                    "src/Day1",
                    "new java.net.Socket(\"localhost\", " + server.getLocalPort() + ").close();"
                            + " System.out.println(\"Part 1: \" + " + SUM + ");");
            solutions("Day{day}#main@2020");
            assertThat(run().results().get(0).get("message")).asString().contains("network = allow");
            solutions("Day{day}#main@2020\nnetwork = allow");
            assertThat(run().column("answer")).containsExactly("21", "no-such-part");
        }
    }

    @Test
    void aProjectsOwnSlf4jIsNotSentToTinselsProvider() throws Exception {
        Files.copy(Install.locationOf(Logger.class), shell.workspace.resolve("slf4j.jar"));
        main("src/Day1", "org.slf4j.LoggerFactory.getLogger(\"day\"); System.out.println(\"Part 1: \" + " + SUM + ");");
        shell.write(
                "tinsel.properties",
                "sources = src\nclasspath = slf4j.jar\ninputs = in/{day}.txt\nsolutions = Day{day}#main@2020");

        Shell.Run run = run("--part=1");

        assertThat(run.answers()).containsExactly("21");
        assertThat(run.err()).contains("No SLF4J providers").doesNotContain("ClassNotFoundException");
    }
}
