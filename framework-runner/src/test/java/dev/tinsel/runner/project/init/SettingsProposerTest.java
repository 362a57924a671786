package dev.tinsel.runner.project.init;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.workspace.SafeFiles;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsProposerTest {
    @ParameterizedTest
    @CsvSource({
        "src/main/java/aoc/Day01.java, true",
        "src/Day01.kt, true",
        "docs/examples/plugins/2022/Day01.java, false",
        "src/test/resources/old/Day02.java, false",
        "src/Main.java, false"
    })
    void aFolderLooksLikeAProjectIfItHasDaysThatNeedSettings(String file, boolean expected, @TempDir Path folder)
            throws IOException {
        SafeFiles.replace(folder.resolve(file), new byte[0]);

        assertThat(SettingsProposer.looksLikeProject(new Workspace(folder))).isEqualTo(expected);
    }

    @Test
    void tinselsOwnCheckoutDoesNot() {
        assertThat(SettingsProposer.looksLikeProject(
                        new Workspace(Path.of("..").toAbsolutePath().normalize())))
                .isFalse();
    }
}
