package dev.tinsel.runner.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings {@code new} and {@code plugins}. */
class NewDayPlaceTest extends InWorkspace {
    private static final String IN_PACKAGES = "plugins = src/main/java\nnew = src/main/java/y{year}/Day{dd}.java\n";

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    private Path solve(String path, String answer) throws Exception {
        String source = Files.readString(shell.workspace.resolve(path));
        return shell.write(path, source.replaceFirst("return .*;", answer));
    }

    @Test
    void daysOfTwoYearsLieInPackagesWithHelpersAndTheWholeToolkit() throws Exception {
        shell.write("tinsel.properties", IN_PACKAGES);
        shell.write("src/main/java/util/Twice.java", "package util; public class Twice { public static int N = 2; }");
        for (String year : new String[] {"2024", "2025"}) {
            shell.tinsel("new", year + "/12");
            shell.write("inputs/" + year + "/12.txt", "1");
            Path day = solve(
                    "src/main/java/y" + year + "/Day12.java",
                    "Graph<String> g = null; Counter<Range> c = null; return util.Twice.N * " + year + ";");
            assertThat(Files.readAllLines(day))
                    .startsWith("package y" + year + ";")
                    .hasSizeLessThanOrEqualTo(16);
        }
        assertThat(shell.tinsel("run", "--part=1", "--json").column("answer")).containsExactly("4048", "4050");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sources = src/main/java", "classpath = classes"})
    void aDayJoinsAProjectThatCallsItsDaysOtherwiseAndLacksTheApi(String code) throws Exception {
        shell.write(
                "tinsel.properties",
                code + "\nsolutions = aoc.y{year}.Day{dd}#solve{A|B}\nnew = src/main/java/aoc/y{year}/Day{dd}.java");
        Path old = shell.write("src/main/java/aoc/y2025/Day04.java", """
                package aoc.y2025;
                public class Day04 {
                    static final int FOUR = 4;
                    int solveA(String input) { return FOUR; }
                    int solveB(String input) { return 44; }
                }
                """);
        shell.write("inputs/2025/04.txt", "1");
        shell.write("inputs/2025/05.txt", "a\nb\n");
        shell.tinsel("new", "2025/5");
        Path day = solve("src/main/java/aoc/y2025/Day05.java", "return input.lines().count() + Day04.FOUR;");

        String classes = shell.workspace.resolve("classes").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", classes, "-d", classes, old.toString(), day.toString()))
                .isZero();
        Shell.Run run = shell.tinsel("run", "2025", "--json");
        assertThat(run.column("answer")).containsExactly("4", "44", "6", "no-such-part");
        assertThat(run.problems()).isEmpty();
    }

    @Test
    void aPathWithoutAYearServesOnlyTheProjectsYearAndACopyOfADayIsAnother() throws Exception {
        shell.write("tinsel.properties", "sources = src\nsolutions = Day{day}@2022\nnew = src/Day{day}.java");
        assertThat(shell.tinsel("new", "2022/3").out()).contains("src/Day3.java");
        assertThat(shell.tinsel("new", "2023/3").out()).contains("plugins/2023/Day03.java");
        shell.write(
                "src/Day4.java",
                Files.readString(shell.workspace.resolve("src/Day3.java")).replace("Day3", "Day4"));
        assertThat(shell.tinsel("list", "--json").column("puzzle")).containsExactly("2022/3", "2022/4", "2023/3");
    }

    @Test
    void theWorkspacesTemplateGetsThePackageWhetherItAsksOrNot() throws Exception {
        shell.write("tinsel.properties", IN_PACKAGES);
        shell.write("Day.java.template", "class Day{dd} {}");
        shell.tinsel("new", "2025/1");
        shell.write("Day.java.template", "// {package}\npackage {package};\nclass {class} {}");
        shell.tinsel("new", "2025/2");
        Path days = shell.workspace.resolve("src/main/java/y2025");
        assertThat(days.resolve("Day01.java")).hasContent("package y2025;\nclass Day01 {}");
        assertThat(days.resolve("Day02.java")).hasContent("// y2025\npackage y2025;\nclass Day02 {}");
    }

    @Test
    void aMissingFolderOfPluginsGetsAWarningUnlessNewDaysWillMakeIt() throws Exception {
        shell.write("tinsel.properties", IN_PACKAGES.replace("plugins = ", "plugins = typo, "));
        assertThat(shell.tinsel("list").err()).contains("no folder typo").doesNotContain("src/main/java");
    }

    @Test
    void aDayThatIsStillInPluginsIsNotWrittenASecondTime() throws Exception {
        shell.write("tinsel.properties", IN_PACKAGES);
        shell.write("plugins/2025/Day01.java", "mine");
        assertThat(shell.tinsel("new", "2025/1").err()).contains("plugins/2025/Day01.java already exists");
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/Day.java", "src/{dd}.java", "src/day{dd}", "*/Day{dd}.java", "{y}/Day{dd}.java"})
    void aPathThatIsNoDaysClassIsRefused(String path) throws Exception {
        shell.write("tinsel.properties", "new = " + path);
        assertThat(shell.tinsel("new", "2025/1").err()).contains("line 1: The new setting is the path of a class");
    }
}
