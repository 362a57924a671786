package dev.tinsel.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @Test
    void aFileAsTypedOnWindowsFindsTheInputAndTheClasses() throws Exception {
        shell.addBundledPuzzles();
        shell.write("data/2022/24.txt", "```text\n" + VALLEY + "```\n");
        Path classes = shell.workspace.resolve("out/main");
        Jars.compile(
                classes, List.of(), "public class Day01 { public static int part1(String s) { return s.length(); } }");
        Files.createDirectory(shell.workspace.resolve("out/more"));
        shell.write("data/2015/01.txt", "abc");
        shell.write("tinsel.properties", """
                Inputs = "data\\{year}\\{dd}.txt"  # mine
                CLASSPATH = out\\more;out\\main
                solutions = "Day{dd}@2015"
                hide = 'puzzle-donut.jar' # solved
                timeout = 90 seconds
                memory = 1 GB
                """);

        Shell.Run run = shell.tinsel("run", "--part", "1", "--json");

        assertThat(run.column("answer")).containsExactly("3", "2");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aBadValueIsRefusedWithItsLine() throws Exception {
        shell.addBundledPuzzles();
        for (String line : List.of("timeout = 1,5", "memory = lots", "inputs = data/{DD}.txt")) {
            shell.write("tinsel.properties", "# Mine\n" + line);
            Shell.Run run = shell.tinsel("run");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("tinsel.properties, line 2: ", line.split(" = ")[1]);
        }
    }

    @Test
    void aHideThatMatchesNothingGetsAWarning() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Jars.drop(shell, "try #2", Jars.entries(shell.workspace, List.of(), Jars.answering("Guest", 1, "1")));
        shell.write("tinsel.properties", "hide = try #2.jar, puzzle-donut, puzzle-blizard.jar");

        Shell.Run run = shell.tinsel("list", "--json");

        assertThat(run.status()).isZero();
        assertThat(run.column("puzzle")).containsExactly("2022/24");
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .contains("line 1", "puzzle-blizard.jar", "matches nothing");
    }
}
