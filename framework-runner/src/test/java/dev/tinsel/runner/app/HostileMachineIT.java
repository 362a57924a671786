package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostileMachineIT extends InWorkspace {
    private static final String DAY = "class Day01 { int part1(String text) { return text.length(); } }";
    /** No process has this id. */
    private static final String ENDED = ".999999999.tmp";

    /** Runs a shell's command line, in which $0 is the launcher. */
    private Shell.Run sh(String line) throws Exception {
        return shell.program("bash", "-o", "pipefail", "-c", line, shell.launcher.toString());
    }

    private void writeDay() throws IOException {
        shell.write("plugins/2015/Day01.java", DAY);
        shell.write("inputs/2015/01.txt", "abc");
    }

    @Test
    void resultsThatCannotBeWrittenAreAnErrorAndEndAWatch() throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")));
        shell.write("inputs/2022/24.txt", VALLEY);
        for (String args : List.of("run --json", "list", "--version", "run --watch", "run --accept")) {
            Shell.Run run = sh("\"$0\" " + args + " >/dev/full");

            assertThat(run.status()).as(args).isEqualTo(2);
            assertThat(run.err()).contains("Cannot write to standard output: No space left");
        }
        assertThat(shell.workspace.resolve("tinsel-answers.txt")).exists();
    }

    @Test
    void aWatchEndsQuietlyWithItsReader() throws Exception {
        Shell.Run run = sh("\"$0\" run --watch --json | true");

        assertThat(run.status()).isEqualTo(141);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aCopyThatDoesNotFitIsNoReadError() throws Exception {
        shell.tinsel("--version");

        Shell.Run run = sh("(ulimit -f 4; \"$0\" run 2>&1) | cat");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Cannot write a copy").doesNotContain("Cannot read");
    }

    @Test
    void aLocaleThatIsNotInstalledStillOpensEveryName() throws Exception {
        writeDay();

        Shell.Run run =
                sh("name=jos$'\\303\\251'; mkdir $name; mv plugins inputs $name; cd $name; unset LC_ALL LC_CTYPE;"
                        + " LANG=xx_YY.UTF-8 \"$0\" run 2015 --part 1 --json; cd ..; rm -r $name");

        assertThat(run.column("answer")).containsExactly("3");
    }

    @Test
    void aTemporaryFolderWithALongNameServesAndIsSwept() throws Exception {
        Path temp = Files.createDirectory(shell.workspace.resolveSibling("t".repeat(120)));
        Path precious = shell.write("mine/file", "").getParent();
        Path left = Files.createDirectory(temp.resolve("tinsel-scratch-a" + ENDED));
        Files.createSymbolicLink(left.resolve("link"), precious);
        Path inUse = Files.createDirectory(
                temp.resolve("tinsel-scratch-b." + ProcessHandle.current().pid() + ".tmp"));
        Path foreign = Files.createDirectory(temp.resolve("tinsel-notes" + ENDED));
        Path draft = shell.write(".tinsel-answers.txt" + ENDED, "half");
        shell.write("inputs/2022/24.txt", VALLEY);
        shell.environment.put("TINSEL_OPTS", "-Djava.io.tmpdir=" + temp);

        assertThat(shell.tinsel("run", "blizzard", "--json", "--accept").column("status"))
                .containsExactly("solved", "solved");

        assertThat(temp.toFile().listFiles()).containsExactlyInAnyOrder(inUse.toFile(), foreign.toFile());
        assertThat(precious.resolve("file")).exists();
        assertThat(draft).doesNotExist();
    }

    @Test
    void aWildcardThatTheShellExpandedIsStillAClassPath() throws Exception {
        writeDay();
        shell.write("plugins/2015/Day01.java", DAY.replace("text.length()", "lib.A.N + lib.B.N"));
        for (String name : List.of("A", "B")) {
            Jars.drop(
                    shell,
                    name,
                    Jars.entries(
                            shell.workspace,
                            List.of(),
                            "package lib; public class " + name + " { public static int N = 4; }"));
        }
        shell.write("libs/0 notes.txt", "");

        Shell.Run run = sh("mv plugins/*.jar libs; \"$0\" run --classpath libs/* 2015 --part 1 --json");

        assertThat(run.column("answer")).containsExactly("8");
    }

    @Test
    void anInputWithinTheLimitThatDoesNotFitCostsOnlyItself() throws Exception {
        writeDay();
        shell.write("large.txt", "123456\n\n".repeat(8 << 20));
        shell.environment.put("TINSEL_OPTS", "-XX:MaxRAM=512m");
        Shell.Run run =
                shell.tinsel("run", "2015", "--part=1", "--json", "--input=large.txt", "--input=inputs/2015/01.txt");
        assertThat(run.column("answer")).containsExactly("bad-input", "3");
        assertThat(run.out()).contains("ran out of memory", "TINSEL_OPTS=-Xmx1g");
        assertThat(run.err()).doesNotContain("OutOfMemoryError");
    }
}
