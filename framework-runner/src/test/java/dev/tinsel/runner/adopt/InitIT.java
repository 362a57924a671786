package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import java.util.List;
import org.junit.jupiter.api.Test;

class InitIT extends InProject {
    private static final String CHOSEN = "Day{day}*#?@2020";

    @Test
    void runSuggestsInitWhichAsksAndNeverReplacesSettings() throws Exception {
        shell.mode = Shell.Mode.IN_THIS_JVM;
        java("src/Day1", "class Day1 { static { System.exit(3); } int solveA(String text) { return 1; } }");

        assertThat(shell.tinsel("run", "2020/1").err()).contains("tinsel init");
        assertThat(shell.tinsel("init", "--yes").err()).contains("--year");
        assertThat(shell.piped("2019\nn\n", "init").out()).contains("Day{day}*#?@2019");
        assertThat(shell.workspace.resolve("tinsel.properties")).doesNotExist();
        assertThat(shell.piped("2019\ny\n", "init").status()).isZero();
        assertThat(shell.tinsel("init", "--yes", "--year", "2020").status()).isEqualTo(2);
        assertThat(shell.workspace.resolve("tinsel.properties")).content().contains("@2019");
    }

    @Test
    void aChosenEntryRunsGuardedOrNotAtAll() throws Exception {
        java("src/Day1", """
                class Day1 {
                    int part1(String text) throws Exception {
                        Files.writeString(Path.of("other.txt"), "lost");
                        return text.length();
                    }
                    int part2(String text) throws Exception {
                        String java = ProcessHandle.current().info().command().get();
                        return new ProcessBuilder(java, "--version").start().waitFor() + 7;
                    }
                }""");
        solutions(CHOSEN);
        Shell.Run refused = run();
        assertThat(refused.answers()).containsExactly("4", "failed");
        assertThat(refused.out()).contains("processes = allow");
        assertThat(run("--in-process").out()).contains("only under its guard", "Day1#part{1|2}");
        solutions(CHOSEN + "\nprocesses = allow");
        assertThat(run().answers()).containsExactly("4", "7");
        assertThat(shell.workspace.resolve("other.txt")).hasContent("300");
    }

    @Test
    void twoUnmarkedClassesAreGuessedToBeThePartsInTheOrderOfTheirMention() throws Exception {
        shell.write(
                "src/day1/Sum.java", "package day1; public class Sum { public int solve(String s) { return 11; } }");
        shell.write(
                "src/day1/Area.java", "package day1; public class Area { public int solve(String s) { return 22; } }");
        shell.write("src/All.java", "class All { Object[] all = {new day1.Sum(), new day1.Area()}; }");
        solutions("day{day}.*#?@2020");
        assertThat(run().answers()).containsExactly("11?", "22?");
    }

    @Test
    void eachPartMayBeAProgramInAFolderOfItsOwn() throws Exception {
        main("01/src/Day1", "System.out.println(new Scanner(System.in).nextInt() + 1);");
        main("01b/src/Day1", "System.out.println(new Scanner(System.in).nextInt() + 2);");
        shell.write("tinsel.properties", "sources = .\ninputs = in/{day}.txt\nsolutions = Day{day}*#?@2020");
        assertThat(run().answers()).containsExactly("21?", "22?");

        main("01b/src/Day1", "unfinished");
        assertThat(run().answers()).contains("21?");
    }

    @Test
    void aDayThatOpensItsOwnFileNeedsNoInputsSetting() throws Exception {
        List<List<String>> opened = List.of(
                List.of("own.txt", "own.txt"),
                List.of("sample.txt", "sample.txt"),
                List.of("own.txt", "second.txt"),
                List.of("missing.txt", "missing.txt"));
        for (int day = 1; day <= opened.size(); day++) {
            java("day" + day + "/src/Main", """
                    class Main {
                        String part1() throws Exception { return Files.readString(Path.of("%s")); }
                        String part2() throws Exception { return Files.readString(Path.of("%s")); }
                    }""".formatted(opened.get(day - 1).toArray()));
            for (String name : List.of("own", "sample", "second")) {
                shell.write("day" + day + "/" + name + ".txt", name + day);
            }
        }
        shell.write("tinsel.properties", "sources = .\nsolutions = *#? from day{day} @2020");

        assertThat(run().answers())
                .containsExactly("own1", "own1", "sample2?", "sample2?", "own3?", "second3?", "no-input", "no-input");
    }

    @Test
    void partTwoGetsBothInstancesIfItOnlyReadsWhatPartOneSets() throws Exception {
        List<String> secondParts =
                List.of("kept = text; return kept.length();", "return kept.length();", "sum += 5; return sum;");
        for (int day = 1; day <= secondParts.size(); day++) {
            java("src/Day" + day, """
                    class Day%d {
                        String kept;
                        int sum;
                        int part1(String text) { kept = text; sum += 2; return sum; }
                        int part2(String text) { %s }
                    }""".formatted(day, secondParts.get(day - 1)));
            shell.write("in/" + day + ".txt", "abc");
        }
        solutions(CHOSEN);

        assertThat(run().answers()).containsExactly("2", "3", "2", "3?", "2", "5");
    }

    @Test
    void listShowsEachEntryAndWhyNotAndAFailingPartNamesItsClass() throws Exception {
        main("src/Day1a", "System.out.println(\"Part 1: \" + " + SUM + ");");
        main("src/Day1b", "throw new IllegalStateException();");
        shell.write(
                "src/Day2.java", "class Day2 { static class List<T> {} int part1(List<String> lines) { return 1; } }");
        solutions(CHOSEN);

        Shell.Run list = shell.tinsel("list");
        assertThat(list.out()).contains("Day1{a|b}#main");
        assertThat(list.err())
                .contains("2020/2 has no entry", "Day2$List<java.lang.String>, which is not java.util.List");
        assertThat(run().out()).contains("Part 2 in Day1b threw");
    }
}
