package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitIgnoreTest {
    @TempDir
    Path folder;

    private GitIgnore rules() {
        return new GitIgnore(new Workspace(folder));
    }

    @ParameterizedTest
    @CsvSource({
        "'*;', '*;!.gitignore;'",
        "'mine', 'mine;*;!.gitignore;'",
        "'!.gitignore;', '!.gitignore;*;!.gitignore;'",
        "'*;!.gitignore;!*;', '*;!.gitignore;!*;'"
    })
    void aFoldersRulesAreAddedOnceAndNeverIgnoreThemselves(String before, String after) throws IOException {
        Path file = Files.writeString(folder.resolve(".gitignore"), before.replace(';', '\n'));
        GitIgnore rules = rules().ignoreAllIn(folder, List.of());
        assertThat(rules.write()).isEmpty();
        assertThat(rules.filesToChange()).isEmpty();
        assertThat(Files.readString(file)).isEqualTo(after.replace(';', '\n'));
    }

    @Test
    void theUsersBytesAndExceptionsStay() throws IOException {
        Path file = Files.writeString(folder.resolve(".gitignore"), "# caf\u00E9\r\n!/1.txt\r\n", ISO_8859_1);
        rules().ignore(folder.resolve("1.txt"))
                .ignore(folder.resolve("[2].txt"))
                .write();
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("# caf\u00E9\r\n!/1.txt\r\n/\\[2\\].txt\n");
    }

    @Test
    void aFileThatCannotBeWrittenCostsAWarningAndNoOtherRule() throws IOException {
        Files.createDirectories(folder.resolve("a/.gitignore"));
        List<String> warnings = rules().ignore(folder.resolve("a/1.txt"))
                .ignore(folder.resolve("b/1.txt"))
                .write();
        assertThat(warnings).singleElement().asString().contains(".gitignore", "Mind what you commit");
        assertThat(folder.resolve("b/.gitignore")).hasContent("/1.txt");
    }
}
