package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.Tmux;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnconfirmedIT extends InProject {
    private void printing(String statements) throws Exception {
        main("src/Day1", "int sum = " + SUM + "; PrintStream out = System.out; " + statements);
        solutions("Day{day}#main@2020");
    }

    @Test
    void aGuessIsNotRecordedUntilItIsConfirmedAndThenIsVerified() throws Exception {
        printing("out.println(\"sum \" + sum); out.println(\"twice \" + 2 * sum); out.println(\"lines 2\");");
        Shell.Run run = run("--accept");
        assertThat(run.status()).isZero();
        assertThat(run.column("status")).containsOnly("unconfirmed");
        assertThat(run.column("answer")).containsExactly("42", "2");
        assertThat(run.results().get(0).get("output")).isEqualTo(List.of("sum 21", "twice 42", "lines 2"));
        assertThat(shell.workspace.resolve("tinsel-answers.txt")).doesNotExist();

        assertThat(run("--part", "1", "--expect", "22", "--accept").column("status"))
                .containsExactly("wrong");
        assertThat(run("--part", "1", "--expect", "21", "--accept").status()).isZero();
        run = run();
        assertThat(run.results().get(0)).containsEntry("answer", "21").containsEntry("verified", true);
        assertThat(run.column("status")).containsExactly("solved", "unconfirmed");

        printing("out.println(\"sum \" + (sum + 1));");
        assertThat(run().column("status")).containsExactly("wrong", "unconfirmed");
    }

    @Test
    void aSingleLineThatIsOnePartsAnswerIsNotTheOthers() throws Exception {
        printing("out.println(\"res: \" + sum);");
        run("--part", "2", "--expect", "21", "--accept");
        assertThat(run().column("answer")).containsExactly("no-such-part", "21");
    }

    @Test
    void noAnswerIsTiedToAFileThatTheDayDidNotRead() throws Exception {
        main("src/Day1", "System.out.println(\"Part 1: \" + Files.readString(Path.of(\"other.txt\")));");
        solutions("Day{day}#main@2020");
        Shell.Run run = run("--part", "1", "--expect", "300", "--accept");
        assertThat(run.column("status")).containsExactly("unconfirmed");
        assertThat(shell.workspace.resolve("tinsel-answers.txt")).doesNotExist();
        shell.write("third.txt", "5");
        assertThat(run("--input", "third.txt", "--part", "1").column("status")).containsExactly("bad-input");
    }

    @Test
    void anAbsolutePathCountsAsReadAndIsReplaced() throws Exception {
        main("src/Day1", "System.out.println(\"Part 1: \" + " + SUM.replace("in/", shell.workspace + "/in/") + ");");
        solutions("Day{day}#main@2020");
        assertThat(run("--part", "1").column("status")).containsExactly("solved");
        assertThat(run("--part", "1", "--input", "other.txt").column("answer")).containsExactly("300");
    }

    @ParameterizedTest
    @ValueSource(strings = {"String text", ""})
    void aPartThatReturnsAPlaceholderIsAGuessAtWhatItPrinted(String parameter) throws Exception {
        java("src/Day1", """
                class Day1 {
                    int part1(%s) throws Exception { System.out.println(%s); return -1; }
                    int part2(%1$s) { return 0; }
                }""".formatted(parameter, parameter.isEmpty() ? SUM : "text.length() + 17"));
        solutions("Day{day}@2020");

        Shell.Run run = run("--accept");
        assertThat(run.column("status")).containsOnly("unconfirmed");
        assertThat(run.column("answer")).containsExactly("21", "0");
        assertThat(shell.workspace.resolve("tinsel-answers.txt")).doesNotExist();
        assertThat(run("--part", "2", "--expect", "0", "--accept").column("verified"))
                .containsExactly(true);
    }

    @Test
    void withoutTheAgentADayThatOpensItsInputIsAGuess() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        printing("out.println(\"Part 1: \" + sum);");

        assertThat(run("--part", "1", "--in-process").results().get(0))
                .containsEntry("status", "unconfirmed")
                .containsEntry("answer", "21");
    }

    @Test
    void anInheritedStubIsUnconfirmedButInheritedWorkIsNot() throws Exception {
        java("src/Base", """
                abstract class Base {
                    abstract long count(String text);
                    long part1(String text) { return count(text); }
                    long part2(String text) { return 42; }
                }""");
        java("src/Day1", "class Day1 extends Base { long count(String text) { return text.length(); } }");
        solutions("Day{day}@2020");
        assertThat(run().column("status")).containsExactly("solved", "unconfirmed");
    }

    @Test
    void aMainCanBeTimedWarm() throws Exception {
        printing("out.println(sum); out.println(++runs);");
        Shell.Run run = shell.tinsel("bench", "2020/1", "--json", "--budget", "0.3");
        assertThat(run.results().get(0)).containsEntry("status", "unconfirmed").containsEntry("answer2", "1");
    }

    @Test
    void aGuessIsNeverSent() throws Exception {
        printing("out.println(sum);");
        try (StandInSite site = new StandInSite()) {
            shell.environment.putAll(site.environment());
            Shell.Run submit = shell.tinsel("submit", "2020/1", "--part=1", "--yes");
            assertThat(submit.err()).contains("unconfirmed");
            assertThat(submit.status()).isNotZero();
            assertThat(site.requests).noneMatch(request -> request.contains("answer"));
        }
    }

    @Test
    void onATerminalGuessesAreConfirmedAtOnceOrByTheirLines() throws Exception {
        assumeTrue(Tmux.isInstalled() || Boolean.getBoolean("tmux.required"), "needs tmux");
        printing("out.println(\"sum \" + sum); out.println(\"lines 2\");");
        try (Tmux terminal = new Tmux(shell)) {
            terminal.press(
                    shell.launcher + " run 2020/1 --accept --input other.txt; " + shell.launcher
                            + " run 2020/1 --accept",
                    "Enter");
            terminal.await("Confirm these 2 guesses?");
            terminal.press("a", "Enter");
            terminal.await("Recorded 2 new answers");
            terminal.await("sum 21");
            terminal.press("o", "Enter");
            terminal.await("Which line");
            terminal.press("Enter", "1", "Enter");
            terminal.await("Recorded 1 new answer");
        }
        assertThat(run("--part", "2").results().get(0))
                .containsEntry("answer", "21")
                .containsEntry("verified", true);
    }
}
