package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourceFilesIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    private void day(int year, int number, String answer, String more) throws IOException {
        Day day = new Day(year, number);
        shell.write(day.fill("inputs/{year}/{dd}.txt"), "1");
        shell.write(
                day.fill("plugins/{year}/Day{dd}.java"),
                day.fill("import dev.tinsel.api.*;\nclass Day{dd} { Object part1(String in) { return ") + answer
                        + "; } }\n" + more);
    }

    @Test
    void daysShareHelpersAndNothingElse() throws Exception {
        shell.write("plugins/Machine.java", "class Machine { static int of = 0; }\nrecord Tape(int n) {}");
        shell.write("plugins/2019/Machine.java", "class Machine { static int of = 2019; }");
        shell.write("plugins/anywhere/Maths.java", "package util; public class Maths { public static int two = 2; }");
        day(2018, 1, "Machine.of + new Tape(5).n() + util.Maths.two", "record Pos(int x) {} record Point(int z) {}");
        day(2019, 1, "Machine.of++ + new Pos(1, 2).y()", "record Pos(int x, int y) {}");
        day(2019, 2, "Machine.of + new Point(3, 4).y()", "");
        Shell.Run run = shell.tinsel("run", "2018", "2019/1", "2019/2", "--part=1", "--json");
        assertThat(run.column("answer")).as(run.out()).containsExactly("7", "2021", "2023");
        assertThat(run.problems()).isEmpty();
    }

    @Test
    void aBrokenHelperCostsOnlyTheDaysThatUseIt() throws Exception {
        shell.write("plugins/Broken.java", "class Broken { static int n = ; }");
        day(2018, 1, "1", "");
        assertThat(shell.tinsel("run").status()).isZero();
        day(2018, 2, "Broken.n", "");
        Shell.Run run = shell.tinsel("run", "2018");
        assertThat(run.out()).contains("2018/1 Day01");
        assertThat(run.err())
                .contains("error: 2018/Day02.java: It does not compile:\nplugins/Broken.java:1:")
                .doesNotContain("warning");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aHelperBesideItsDayMaySpeakOfTheParts() throws Exception {
        shell.write(
                "plugins/2022/12/Hill.java",
                "// Shared by part1 and part2 of the Puzzle\nclass Hill { static int part1Cost = 3; }");
        day(2022, 12, "Hill.part1Cost", "");

        Shell.Run run = shell.tinsel("run", "2022/12", "--part=1", "--json");

        assertThat(run.column("answer")).containsExactly("3");
        assertThat(run.problems()).isEmpty();
    }

    @Test
    void belowTheTopOnlyDatedPathsAreDays() throws Exception {
        shell.addBundledPuzzles();
        shell.write("plugins/old/Attic.java", Jars.answering("Attic", 1, "1"));
        shell.write("plugins/old/attic.jar", "no jar");
        shell.write("plugins/2015/02/Titled.java", Jars.answering("Titled", 2, "1"));
        shell.write("plugins/Year2016Day03.java", "class Year2016Day03 { int part1(String in) { return 1; } }");
        shell.write("more/2017/Day04.java", "class Day04 { int part1(String in) { return Near.N; } }");
        shell.write("more/Near.java", "class Near { static final int N = 1; }");
        Shell.Run list = shell.tinsel("list", "--json", "--plugins", "more");
        assertThat(list.column("puzzle")).containsExactly("2015/2", "2016/3", "2017/4", "2019/20", "2022/24");
        assertThat(list.problems()).isEmpty();
    }

    @Test
    void aPlainClassWithoutADateIsToldWhereItGoes() throws Exception {
        shell.write("plugins/Day04.java", "class Day04 { int part1(String in) { return 1; } }");
        assertThat(shell.tinsel("list").err()).contains("Day04.java", "2022/Day12.java");
    }

    @Test
    void aDayThatNeverCompiledIsKnownByItsPathAndOtherDaysAreNotLoaded() throws Exception {
        day(2023, 23, "1", "");
        day(2024, 23, "oops", "");
        shell.write(
                "plugins/Year2024Day01.java",
                Jars.puzzle("Hangs", 1, "", "return null;", "static { if (true) { while (true) {} } }")
                        .replace("2015", "2024"));
        Shell.Run run = shell.tinsel("run", "day23", "--timeout=3000");
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .startsWith("error: 2024/Day23.java: It does not compile")
                .doesNotContain("no plugin");
        assertThat(run.status()).isEqualTo(1);
        assertThat(shell.tinsel("run", "2023", "23", "--timeout=3000").err()).isEmpty();
    }

    @Test
    void filesOfOneNameInTwoFoldersBothRun() throws Exception {
        shell.write("plugins/Day.java", Jars.answering("Day", 1, "1"));
        shell.write("Day.java", Jars.answering("Day", 2, "2"));
        assertThat(shell.tinsel("run", "2015", "--part=1", "--json", "--plugins", ".")
                        .column("source"))
                .containsExactly("Day.java", "./Day.java");
    }

    @Test
    void aMainThatCallsTinselMayStay() throws Exception {
        day(2018, 1, "8; } public static void main(String[] args) { dev.tinsel.runner.Tinsel.run(Day01.class)", "");
        assertThat(shell.tinsel("run", "2018", "--part=1", "--json").column("answer"))
                .containsExactly("8");
        String java = System.getProperty("java.home") + "/bin/java";
        Path runner = Shell.PACKAGE.resolve("lib/framework-runner.jar");
        assertThat(shell.program(java, "-cp", runner.toString(), "plugins/2018/Day01.java")
                        .out())
                .containsPattern("2018/1 Day01 +inputs/2018/01.txt +8 ");
        Path built = Jars.compile(
                shell.workspace.resolve("out"),
                List.of(runner),
                Files.readString(shell.workspace.resolve("plugins/2018/Day01.java")));
        assertThat(shell.program(java, "-cp", runner + File.pathSeparator + built, "Day01")
                        .out())
                .contains("2018/1 Day01");
    }

    @Test
    void aHelperThatBreaksIsNotTakenForADay() throws Exception {
        shell.write("plugins/Shared.java", "class Shared {}");
        day(2018, 1, "1", "");
        shell.tinsel("list");
        shell.write("plugins/Shared.java", "class Shared {");
        assertThat(shell.tinsel("run", "2018/1").err()).isEmpty();
    }
}
