package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InitIT extends InProject {
    private Shell.Run init() throws Exception {
        Shell.Run init = shell.tinsel("init", "--yes", "--year", "2020");
        assertThat(init.status()).as(init.err()).isZero();
        return init;
    }

    private String settings() throws IOException {
        return Files.readString(shell.workspace.resolve("tinsel.properties"));
    }

    @Test
    void runSuggestsInitWhichAsksAndNeverReplacesSettings() throws Exception {
        shell.mode = Shell.Mode.IN_THIS_JVM;
        java("src/Day1", "class Day1 { static { System.exit(3); } int solveA(String text) { return 1; } }");
        assertThat(shell.tinsel("run", "2020/1").err()).contains("tinsel init");
        assertThat(shell.tinsel("init", "--yes").err()).contains("--year");
        assertThat(shell.piped("2019\nn\n", "init").out()).contains("Day{day}#solve{A|B}@2019");
        assertThat(shell.workspace.resolve("tinsel.properties")).doesNotExist();
        assertThat(shell.piped("2019\ny\n", "init").status()).isZero();
        assertThat(shell.tinsel("init", "--yes", "--year", "2020").status()).isEqualTo(2);
        assertThat(settings()).contains("@2019");
    }

    @Test
    void partsArePreferredToAMainAndSamplesArePassedOver() throws Exception {
        for (String day : List.of("02_Title", "11_Other")) {
            java("src/main/java/y2016/Day" + day, """
                    class Day%s {
                        public static void main(String[] args) { throw new Error(); }
                        static int partOne(List<String> lines) { return lines.size(); }
                        static String partTwo(List<String> lines) { return lines.get(0); }
                    }""".formatted(day));
        }
        shell.write("data/day2.txt", "a\nb\n");
        shell.write("data/day2-sample.txt", "longer than the input");
        shell.write("data/day11.txt", "c\n");
        assertThat(init().out()).doesNotContain("will be run");
        assertThat(settings()).contains("y{year}.Day{dd}*#part{One|Two}\n", "data/day{day}.txt\n");
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Shell.Run run = shell.tinsel("run", "--json");
        assertThat(run.column("puzzle")).containsOnly("2016/2", "2016/11");
        assertThat(run.column("answer")).containsExactly("2", "a", "1", "c");
    }

    @Test
    void foldersOfMainsRunWhereTheirInputsAreButNotOneThatWritesFiles() throws Exception {
        for (int day = 1; day <= 3; day++) {
            main(
                    "day0" + day + "/src/Main",
                    "System.out.println(\"Part 1: \" + Files.readString(Path.of(\"f" + "xyz".charAt(day - 1)
                            + ".txt\")));" + (day == 3 ? "new FileWriter(\"answer\").close();" : ""));
            shell.write("day0" + day + "/f" + "xyz".charAt(day - 1) + ".txt", day + "00");
        }
        assertThat(init().out()).contains("will be run for 2020/1-2", "Left out 2020/3: Main writes files");
        assertThat(run().column("answer")).containsExactly("100", "no-such-part", "200", "no-such-part");
    }

    @Test
    void aPartThatCannotRunAloneGivesWayToTheMain() throws Exception {
        java("src/Day1", """
                class Day1 {
                    static List<String> lines = new ArrayList<>();
                    public static void main(String[] args) throws Exception {
                        lines.addAll(Files.readAllLines(Path.of("in/1.txt")));
                        System.out.println("Part 1: " + part1());
                    }
                    static int part1() { return lines.size(); }
                }""");
        java("src/Day2", """
                class Day2 {
                    public static void main(String[] args) throws Exception {
                        System.out.println("Part 1: " + Files.lines(Path.of(args[0])).mapToInt(Day2::part1).sum());
                    }
                    static int part1(String line) { return line.length(); }
                }""");
        java("src/Day3", "class Day3 { int part1(int[][] map) { return 0; } }");
        shell.write("in/2.txt", "ab\nc\n");
        assertThat(init().out()).contains("Left out 2020/3", "part1 takes int[][] map");
        assertThat(run().column("answer")).containsExactly("2", "no-such-part", "3", "no-such-part");
    }

    @Test
    void aClassForEachPartReadsAResource() throws Exception {
        for (String name : List.of("Day01", "Day01b")) {
            main(
                    "src/" + name,
                    "System.out.println(\"" + name.length()
                            + "\" + new Scanner(ClassLoader.getSystemResourceAsStream(\"input01.txt\")).next());");
        }
        shell.write("res/input01.txt", "7");
        init();
        assertThat(run().column("answer")).containsExactly("57", "67");
    }

    @Test
    void kotlinNamesItsBuild() throws Exception {
        shell.write("build.gradle.kts", "");
        shell.write("src/Day01.txt", "1");
        shell.write("src/Day01.kt", """
                fun main() {
                    fun part1(input: List<String>): Int {
                        return input.size
                    }

                    fun part2(input: List<String>) = input.size * 2

                    println(part1(readInput("Day01")))
                }
                """);
        assertThat(init().out()).contains("Build first: gradle -I tinsel.gradle classes tinselLibs");
        assertThat(settings()).contains("Day{dd}Kt#main$part{1|2}@2020", "build/classes/kotlin/main");
        Jars.compile(
                shell.workspace.resolve("build/classes/kotlin/main"),
                List.of(),
                "public final class Day01Kt { private static int main$part1(java.util.List<String> input) { return 8; } }");
        assertThat(run().column("answer")).containsExactly("8", "no-such-part");
    }

    @Test
    void classesAreReadWhereThereAreNoSources() throws Exception {
        Jars.compile(shell.workspace.resolve("out"), List.of(), """
        package aoc;
        public class Day1 {
            public static class Part1 { int solve(String text) { return text.length(); } }
            public static class Part2 { int solve(String text) { return 9; } }
        }""");
        try (Stream<Path> files = Files.list(shell.workspace)) {
            files.filter(file -> file.getFileName().toString().startsWith("src"))
                    .forEach(Scratch::remove);
        }
        init();
        assertThat(settings()).contains("classpath = out\n", "aoc.Day{day}$Part{1|2}#solve@2020");
        assertThat(run().column("answer")).containsExactly("4", "9");
    }

    @Test
    void eachYearKeepsItsInputsAndADigitInAPackageIsNoDay() throws Exception {
        for (String name : List.of("y2016/Day1", "y2016/Day3", "y2017/Day1")) {
            java("src/w3/" + name, "class " + name.substring(6) + " { String part1(String text) { return text; } }");
        }
        shell.write("in/1.txt", "a");
        shell.write("in/3.txt", "b");
        shell.write("in/2017/1.txt", "c");
        init();
        assertThat(settings()).contains("solutions = w3.y{year}.Day{day}\n");
        assertThat(shell.tinsel("run", "--part", "1", "--json").column("answer"))
                .containsExactly("a", "b", "c");
    }
}
