package dev.tinsel.runner.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JobsIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.WITH_A_WORKER;
    }

    @Test
    void daysRunSideBySideAndAreShownInTheirOrder() throws Exception {
        Path flag = shell.workspace.resolve("flag");
        // Day 1 can end only once day 3 has begun.
        day(
                1,
                "System.out.println(\"1a\"); while (!new java.io.File(\"" + flag
                        + "\").exists()) { Thread.sleep(5); } System.err.println(\"1b\"); return 11;");
        day(2, "System.out.println(\"2a\"); throw new IllegalStateException(\"oops\");");
        day(3, "System.out.println(\"3a\"); new java.io.File(\"" + flag + "\").createNewFile(); return 33;");

        Shell.Run run = shell.tinsel("run", "--jobs", "2", "--accept");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("1a\n1b\n2a\n3a\n").contains("oops", "Recorded 5 new answers");
        assertThat(run.out())
                .containsPattern(
                        "(?s)2015/1 Day01 [^\n]* 11 \\(right\\).*2015/2 Day02 [^\n]* failed.*2015/3 Day03 [^\n]* 33 \\(right\\)")
                .contains("side by side in 2 workers");
    }

    @Test
    void aDayThatEndsItsWorkerCostsOnlyItsOwnPart() throws Exception {
        day(1, "System.exit(3); return 0;");
        day(2, "return new long[100_000_000].length;");
        day(3, "return 33;");

        Shell.Run run = shell.tinsel("run", "--jobs", "2", "--memory", "64m", "--json");

        assertThat(run.answers()).containsExactly("failed", "2", "failed", "2", "33", "2");
        assertThat(run.out()).contains("exit status 3", "ran out of memory", "\"sideBySide\":true");
    }

    @Test
    void aDayThatNeedsTheUsualHeapGetsIt() throws Exception {
        long reduced =
                HostOptions.bytesOf(JobHeaps.of(4, "", JobHeaps.machineBytes()).memory());
        day(1, "if (Runtime.getRuntime().maxMemory() < " + reduced * 3 / 2 + "L) { System.exit(1); } return 11;");
        for (int day = 2; day <= 4; day++) {
            day(day, "return 0;");
        }

        assertThat(shell.tinsel("run", "--jobs", "4", "--part", "1", "--json").answers())
                .containsExactly("11", "0", "0", "0");
    }

    @Test
    void aNumberOfJobsMustBePositive() throws Exception {
        assertThat(shell.tinsel("run", "--jobs", "0").err()).contains("--jobs takes a number from 1");
    }

    private void day(int day, String part1) throws IOException {
        shell.write("inputs/2015/0" + day + ".txt", "x");
        shell.write(
                "plugins/2015/Day0" + day + ".java",
                "class Day0" + day + " { int part1(String in) throws Exception { " + part1
                        + " } int part2(String in) { return 2; } }");
    }
}
