package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small projects of many shapes, each adopted by {@code init} alone. Their parts are the sum and the product of 3, 4 and 5. */
class MiniaturesIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.WITH_A_KEPT_WORKER;
    }

    private void adopt(String name) throws Exception {
        Path project = Path.of("src/test/resources/miniatures", name);
        for (Path file : FileTree.files(project)) {
            shell.write(FileTree.pathFrom(project, file), Files.readString(file));
        }
        assertThat(shell.tinsel("init", "--yes", "--year", "2021").status()).isZero();
    }

    private String answers() throws Exception {
        Shell.Run run = shell.tinsel("run", "--json");
        assertThat(run.err()).doesNotContain("SUBMIT CALLED");
        return String.join(" ", run.answers());
    }

    @ParameterizedTest
    @CsvSource({
        "day25-as-year, 12 60 12 60 12 60",
        "helper-given-raw-lines, 12 60",
        "returned-pair, 12 60",
        "runner-methods, 12 60 12 60",
        "sample-as-input, 12 60 no-input no-input",
        "sentinel-return, 12? 0?",
        "submit-pair, 12 60",
        "unlabelled-prints, 12? 60? ? 60?",
        "windows-path, 12 60"
    })
    void aProjectRunsAsItIs(String name, String expected) throws Exception {
        adopt(name);
        assertThat(answers()).isEqualTo(expected);
    }

    @Test
    void anItemTypesAtAPrompt() throws Exception {
        adopt("stdin-prompt");
        assertThat(shell.tinsel("run").err()).containsOnlyOnce("typing");
        String settings = Files.readString(shell.workspace.resolve(Settings.FILE));
        shell.write(Settings.FILE, settings.replace("*#?", "*#? typing f"));
        assertThat(answers()).isEqualTo("12 60");
    }

    @Test
    void whatATestComputesIsAGuessAndWhatItExpectsIsNoAnswer() throws Exception {
        Path lib = Files.createDirectory(shell.workspace.resolve("lib"));
        for (Class<?> type : List.of(
                Test.class,
                org.opentest4j.AssertionFailedError.class,
                org.junit.platform.commons.JUnitException.class)) {
            Path jar = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            Files.copy(jar, lib.resolve(jar.getFileName()));
        }
        adopt("tests-only");
        shell.write("src/test/resources/day2/input.txt", "5\n7\n");
        String test = "src/test/java/y2022/day2/LedgerTest.java";
        String expectedLast = Files.readString(shell.workspace.resolve(test))
                .replace("60, Ledger.fold(read(), true)", "Ledger.fold(read(), true), 60L");
        shell.write(test, expectedLast);
        assertThat(answers()).isEqualTo("12? 60? 12? 35?");
    }
}
