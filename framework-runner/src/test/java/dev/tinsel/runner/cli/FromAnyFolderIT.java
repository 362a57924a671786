package dev.tinsel.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Commands in a folder below the workspace, and days without a year. */
class FromAnyFolderIT extends InWorkspace {
    private Shell below;

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void goIntoAPackage() throws IOException {
        shell.write("tinsel.properties", "plugins = src\nnew = src/y{year}/Day{dd}.java");
        shell.write("src/y2019/Day10.java", "package y2019; class Day10 { String part1(String in) { return in; } }");
        below = new Shell(shell.workspace.resolve("src/y2019"));
        below.mode = usualMode();
        below.environment.put("HOME", shell.workspace.resolveSibling("home").toString());
    }

    @Test
    void aNumberIsADayOfTheLatestYearAndIsWrittenIntoTheWorkspace() throws Exception {
        below.tinsel("new", "2021/1");
        Shell.Run run = below.tinsel("new", "10");

        assertThat(run.err()).contains("Workspace: " + shell.workspace);
        assertThat(shell.workspace.resolve("src/y2021/Day10.java")).content().startsWith("package y2021;");
        assertThat(below.workspace.toFile().list()).containsOnly("Day10.java");
        shell.write("inputs/2021/11.txt", "1");
        assertThat(below.tinsel("fetch", "day11").out()).contains("inputs/2021/11.txt");
    }

    @Test
    void withoutADayANumberNeedsItsYear() throws Exception {
        Files.delete(below.workspace.resolve("Day10.java"));

        assertThat(shell.tinsel("new", "10").err()).contains("\"10\" needs a year");
    }

    @Test
    void typedPathsStartWhereTheUserIsAndADaysOwnAtTheRoot() throws Exception {
        shell.write("in.txt", "of the root");
        below.write("in.txt", "typed");
        below.write(
                "more/2019/Day11.java",
                "import java.nio.file.*; class Day11 { String part1(String in) throws Exception { return Files.readString(Path.of(\"in.txt\")); } }");
        below.mode = Shell.Mode.WITH_A_WORKER;

        assertThat(below.tinsel("run", "Day10.java", "11", "--plugins=more", "--input=in.txt", "--part=1", "--json")
                        .answers())
                .containsExactly("typed", "of the root");
    }

    @Test
    void initAsksBeforeItStartsAWorkspaceInAnother() throws Exception {
        Shell.Run refused = below.piped("n\n", "init");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("lies in the workspace " + shell.workspace, "Start a second one here?");
        assertThat(below.workspace.toFile().list()).containsOnly("Day10.java");

        below.piped("y\ny\n", "init", "--year=2019");
        assertThat(below.workspace.resolve("tinsel.properties")).exists();
    }

    @Test
    void theCompletionScriptKnowsCommandsOptionsAndFiles() throws Exception {
        Shell.Run script = below.tinsel("completion");
        below.write("script", script.out());

        assertThat(script.err()).isEmpty();
        assertThat(List.of(completed("fe"), completed("run --wat"), completed("run --input Da")))
                .containsExactly("fetch", "--watch", "Day10.java");
        assertThat(below.tinsel("completion", "fish").status()).isEqualTo(2);
    }

    private String completed(String words) throws Exception {
        String line =
                "COMP_LINE='tinsel " + words + "'; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))";
        return below.program("bash", "-c", ". ./script; " + line + "; _complete_tinsel; echo $COMPREPLY")
                .out()
                .strip();
    }
}
