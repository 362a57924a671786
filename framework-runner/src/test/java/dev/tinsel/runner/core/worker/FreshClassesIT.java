package dev.tinsel.runner.core.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No input meets what another has left in a static field. */
class FreshClassesIT extends InWorkspace {
    private static final String MEMO = "static java.util.Map<Integer, Long> memo = new java.util.HashMap<>();"
            + " static long first(long[] numbers) { return memo.computeIfAbsent(0, key -> numbers[0]); }";

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void writeInputs() throws IOException {
        shell.write("inputs/2015/01.txt", "6");
        shell.write("nine.txt", "9");
    }

    private List<Object> answersForNineAndSix(String... more) throws Exception {
        Stream<String> args = Stream.of("run", "2015/1", "--json", "--input=nine.txt", "--input=inputs/2015/01.txt");
        return shell.tinsel(Stream.concat(args, Stream.of(more)).toArray(String[]::new))
                .column("answer");
    }

    @Test
    void everyKindOfDayHelperAndLibraryStartsFresh() throws Exception {
        String sum = "(Helper.first(n) + Library.first(n) + first(n)) / 3";
        String day = "class %s { " + MEMO + " long part1(dev.tinsel.api.Input in) { long[] n = in.numbers(); return "
                + sum + "; } }";
        Path classes = Jars.compile(shell.workspace.resolve("classes"), List.of(), "class Library { " + MEMO + " }");
        shell.write("plugins/Helper.java", "class Helper { " + MEMO + " }");
        shell.write("plugins/2015/Day01.java", day.formatted("Day01"));
        shell.write("src/Helper.java", "class Helper { " + MEMO + " }");
        shell.write("src/Task1.java", day.formatted("Task1"));
        shell.write("tinsel.properties", "classpath = classes\nsources = src\nsolutions = Task{day}@2015");
        String puzzle = Jars.puzzle("Packed", 1, "long[] n = input.numbers();", "return Answer.of(" + sum + ");", MEMO);
        Jars.drop(
                shell,
                "Packed",
                Jars.entries(shell.workspace, List.of(classes), puzzle, "class Helper { " + MEMO + " }"));

        assertThat(answersForNineAndSix("--part=1")).containsExactly("9", "6", "9", "6", "9", "6");
    }

    @Test
    void theTwoPartsShareTheirClassesEvenIfTheFirstThrows() throws Exception {
        shell.write("plugins/2015/Day01.java", """
                class Day01 {
                    static String kept = "";
                    int part1(String in) { kept += in; throw new IllegalStateException(); }
                    String part2(String in) { return kept; }
                }""");

        assertThat(answersForNineAndSix()).containsExactly("failed", "9", "failed", "6");
    }

    @Test
    void benchHoldsWarmRepeatsAgainstTheFreshAnswer() throws Exception {
        Jars.drop(shell, Jars.puzzle("Memo", 1, "", "return Answer.of(first(input.numbers()));", MEMO));

        Shell.Run run = shell.tinsel(
                "bench", "memo", "--json", "--budget=0.1", "--input=nine.txt", "--input=inputs/2015/01.txt");

        assertThat(run.column("status")).containsExactly("wrong", "solved");
        assertThat(run.results().get(0)).containsEntry("answer", "6").containsEntry("expected", "9");
    }

    @Test
    void aDayWithANativeLibraryGetsAFreshWorkerForEachInput() throws Exception {
        shell.mode = Shell.Mode.WITH_A_WORKER;
        Path library = Files.copy(
                Path.of(System.getProperty("java.home"), "lib", System.mapLibraryName("rmi")),
                shell.workspace.resolve("native.so"));
        shell.write("plugins/2015/Day01.java", """
                class Day01 {
                    static String kept;
                    String part1(String in) { return kept = in; }
                    String part2(String in) { return Solver.load() + kept; }
                }
                class Solver {
                    static String load() { try { System.load("%s"); return "+"; } catch (LinkageError e) { return "-"; } }
                }""".formatted(library));

        assertThat(answersForNineAndSix()).containsExactly("9", "+9", "6", "+6");

        Files.delete(shell.workspace.resolve("plugins/2015/Day01.java"));
        for (int part = 1; part <= 2; part++) {
            shell.write("src/Day1_" + part + ".java", """
                    class Day1_%d { public static void main(String[] args) {
                        System.load("%s"); System.out.println("Part %1$d: " + new java.util.Scanner(System.in).next());
                    } }""".formatted(part, library));
        }
        shell.write("tinsel.properties", "sources = src\nsolutions = Day{day}_{1|2}#main@2015");
        assertThat(shell.tinsel("run", "2015/1", "--json").column("answer")).containsExactly("6", "6");

        shell.write("tinsel.properties", "sources = src\nsolutions = Day{day}_1#main@2015");
        assertThat(shell.tinsel("bench", "2015/1", "--json", "--budget=0.3").column("answer1"))
                .containsExactly("6");
    }
}
