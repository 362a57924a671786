package dev.tinsel.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @Test
    void anEmptyWorkspaceRunsBothSamplesAndSaysWhereInputsGo() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Shell.Run run = shell.tinsel("run");
        assertThat(run.out())
                .containsPattern("2019/20 Donut Maze +sample +246 +1564 ")
                .containsPattern("2022/24 Blizzard Basin +sample +246 +796 ")
                .contains("cold", "inputs/2022/24.txt")
                .doesNotContain("\033");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(shell.workspace).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2022/24", "2022", "DAY24", "blizzard-basin", "Blizzard Basin", "basin"})
    void everyFormOfNameSelectsTheDay(String name) throws Exception {
        shell.addBundledPuzzles();
        assertThat(shell.tinsel("run", name, "--part", "2", "--json").column("puzzle"))
                .containsExactly("2022/24");
    }

    @ParameterizedTest
    @CsvSource({
        "run blizard, Did you mean blizzard",
        "run 2021/3, tinsel new 2021/3",
        "run --part 3, 1 or 2",
        "run --timeout soon, seconds",
        "run --memory lots, 256m",
        "run --plugins nowhere, nowhere",
        "run --inptu x, --input",
        "run --expect 3, --part",
        "run --source other.jar, puzzle-donut.jar",
        "blizzard, tinsel run blizzard",
        "rnu, Did you mean run",
        "new 2021/26, 1 to 25",
        "play --port 99999, 65535"
    })
    void aMistakeGetsARemedyAndNoStackTrace(String args, String remedy) throws Exception {
        shell.addBundledPuzzles();
        Shell.Run run = shell.tinsel(args.split(" "));
        assertThat(run.err()).contains(remedy).doesNotContain("Exception", "\tat ");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anAmbiguousWordListsItsMatchesAndADayMeansTheLatestYear() throws Exception {
        shell.addBundledPuzzles();
        Jars.drop(shell, Jars.answering("Other", 24, "1").replace("\"Other\"", "\"Other Maze\""));
        assertThat(shell.tinsel("run", "maze").err()).contains("2015/24 Other Maze", "2019/20 Donut Maze");
        assertThat(shell.tinsel("run", "day24", "--json").column("puzzle")).containsOnly("2022/24");
    }

    @Test
    void filesFoldersAndStandardInputRunInOrderAndOneBadFileStopsNone() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        shell.write("friends/a.txt", "\n#.#\n#?#\n#.#\n");
        shell.write("friends/b.txt", "#.#\n#>#\n#.#\n");
        Shell.Run run = shell.piped(
                VALLEY, "run", "blizzard", "--json", "--part=1", "--input=friends", "--input=gone", "--input", "-");
        assertThat(run.column("input")).containsExactly("friends/a.txt", "friends/b.txt", "gone", "-");
        assertThat(run.column("answer")).containsExactly("bad-input", "no-solution", "no-input", "2");
        assertThat(run.results().get(0)).containsEntry("line", 3L).containsEntry("column", 2L);
        assertThat(run.status()).isEqualTo(2);
        assertThat(shell.tinsel("run", "blizzard", "--input=friends/a.txt").err())
                .contains("friends/a.txt:3:2:", "\n    #?#\n     ^\n");
    }

    @Test
    void aTemplateWithoutAYearServesTheYearOfAJar() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Jars.drop(shell, Jars.answering("Echo", 4, "input.numbers()[0]"));
        shell.write("tinsel.properties", "inputs = data/{dd}.in\n");
        shell.write("data/04.in", "42");
        shell.write("data/24.in", "42");

        Shell.Run run = shell.tinsel("run", "--part=1", "--json");

        assertThat(run.column("input")).containsExactly("data/04.in", "sample", "sample");
        assertThat(run.column("answer")).startsWith("42");
    }

    @Test
    void aDayWithoutInputCostsNothingUnlessItIsNamed() throws Exception {
        shell.addBundledPuzzles();
        Jars.drop(shell, Jars.answering("Bare", 4, "1").replace("Optional.of(\"1\")", "Optional.empty()"));
        assertThat(shell.tinsel("run").status()).isZero();
        Shell.Run named = shell.tinsel("run", "bare");
        assertThat(named.err()).contains("inputs/2015/04.txt", "2015/day4/input.txt");
        assertThat(named.status()).isEqualTo(2);
    }

    @Test
    void anInputPastTheLimitIsRefusedFromAFileOrAnEndlessStream() throws Exception {
        shell.addBundledPuzzles();
        try (var file =
                new java.io.RandomAccessFile(shell.workspace.resolve("huge").toFile(), "rw")) {
            file.setLength((64 << 20) + 1);
        }
        assertThat(shell.tinsel("run", "donut", "--json", "--input=huge", "--input=/dev/zero")
                        .column("message"))
                .hasSize(4)
                .allMatch(message -> message.toString().contains("64 MiB"));
    }

    @Test
    void longAnswersArePrintedWholeAndControlCharactersNeverRaw() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Jars.drop(
                shell,
                Jars.puzzle(
                        "Loud",
                        1,
                        "System.out.println(\"\\033[2J\");",
                        "return Answer.of(\"#..#\\n\\033\\177####\");",
                        ""));
        shell.write("\033x", "\033");
        Shell.Run run = shell.tinsel("run", "loud", "donut", "--input", "\033x");
        assertThat(run.out()).contains("(below)", "\n#..#\n\\u001b\\u007f####\n");
        assertThat(run.out() + run.err()).doesNotContain("\033", "\177");
        assertThat(shell.tinsel("run", "loud", "--json").column("answer")).containsExactly("#..#\n\033\177####", "2");
    }

    @Test
    void acceptedAnswersAreVerifiedAndReplacedOnlyOnRequest() throws Exception {
        shell.write("inputs/2015/01.txt", "1");
        Jars.drop(shell, Jars.answering("Mine", 1, "7"));
        assertThat(shell.tinsel("run", "mine", "--accept", "--json").column("verified"))
                .containsExactly(true, true);
        Jars.drop(shell, Jars.puzzle("Mine", 1, "", "return Answer.noSolution();", ""));
        assertThat(shell.tinsel("run", "mine", "--json").results().get(0))
                .containsEntry("status", "wrong")
                .containsEntry("expected", "7");
        Jars.drop(shell, Jars.answering("Mine", 1, "8"));
        Shell.Run refused = shell.tinsel("run", "mine", "--accept");
        assertThat(refused.out() + refused.err()).contains("8 (wrong, expected 7)", "--replace");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(shell.tinsel("run", "mine", "--accept", "--replace").status())
                .isZero();
        assertThat(shell.tinsel("run", "mine").out()).contains("8 (right)");
    }

    @Test
    void runsAtOnceLoseNoAnswer() throws Exception {
        List<Shell.Background> runs = new ArrayList<>();
        for (int rows = 1; rows <= 5; rows++) {
            shell.write("in" + rows, "#.#\n".repeat(rows + 2));
            runs.add(shell.start("run", "blizzard", "--accept", "--input", "in" + rows));
        }
        for (Shell.Background run : runs) {
            assertThat(run.process().waitFor()).isZero();
        }
        assertThat(Files.readAllLines(shell.workspace.resolve("tinsel-answers.txt")))
                .hasSize(11);
    }

    @Test
    void aNewerStoreIsAProblemButThePuzzlesRun() throws Exception {
        shell.addBundledPuzzles();
        Path store = shell.write("tinsel-answers.txt", "tinsel-answers 2\n");
        Shell.Run run = shell.tinsel("run", "--accept", "--json");
        assertThat(run.column("status")).hasSize(4).containsOnly("solved");
        assertThat(run.problems()).singleElement().asString().contains("newer");
        assertThat(run.status()).isEqualTo(2);
        assertThat(store).hasContent("tinsel-answers 2\n");
    }

    @Test
    void solutionsThatDisagreeFailTheRunUntilOneIsPickedOrHidden() throws Exception {
        shell.write("inputs/2015/01.txt", "1");
        Jars.drop(shell, Jars.answering("Ada", 1, "1"));
        Jars.drop(shell, Jars.answering("Bit", 1, "5"));
        Shell.Run both = shell.tinsel("run", "2015/1", "--json", "--accept");
        assertThat(both.column("source")).containsExactly("Ada.jar", "Ada.jar", "Bit.jar", "Bit.jar");
        assertThat(both.column("verified")).containsExactly("solved", true, "solved", true);
        assertThat(both.problems()).singleElement().asString().contains("Ada.jar says 1, Bit.jar says 5");
        assertThat(both.status()).isEqualTo(1);
        assertThat(shell.tinsel("run", "2015/1", "--source", "Bit", "--json").column("answer"))
                .containsExactly("5", "2");
        shell.write("tinsel.properties", "hide = Bit.jar");
        assertThat(shell.tinsel("run", "2015/1", "--json").column("answer")).containsExactly("1", "2");
    }
}
