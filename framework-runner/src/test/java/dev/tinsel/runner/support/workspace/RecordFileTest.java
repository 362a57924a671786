package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFileTest {
    private static final RecordFile.Entry RECORD = new RecordFile.Entry(List.of("1", "ab"), "#\"# x");

    @TempDir
    Path folder;

    private RecordFile file(String text, Charset charset) throws IOException {
        Files.writeString(folder.resolve("notes.txt"), text, charset);
        return new RecordFile(new Workspace(folder), "notes", "\\d [a-z]+");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "notes 1\n1 ab %s",
                "\n# \"Mine\nNOTES\u00A01 # v\r\n 1\tAB  %s \u00A0",
                "notes 1\n1 ab %s # a \"b\" é"
            })
    void aRecordMeansTheSameHoweverItIsTyped(String form) throws IOException {
        assertThat(file(form.formatted("\"#\\\"# x\""), UTF_8).read()).containsExactly(RECORD);
    }

    @Test
    void aChangeKeepsEveryCommentAndTheMode() throws IOException {
        RecordFile file = file("notes 1\n# José\n2 c \"3\" # café\n", Charset.forName("windows-1252"));
        Path path = Files.setPosixFilePermissions(
                folder.resolve("notes.txt"), PosixFilePermissions.fromString("rw-rw----"));

        file.update(old -> List.of(old.get(0), new RecordFile.Entry(List.of("4", "d"), "5")));

        assertThat(Files.readString(path)).isEqualTo("notes 1\n# José\n# café (on 2 c \"3\")\n2 c \"3\"\n4 d \"5\"\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-rw----");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 ab \"é\"", "1 ab “3”", "1 ab 3", "1 ab \"3 # cut", "1 ab \"3\" 4"})
    void aRecordThatIsInDoubtIsRefusedWithItsLine(String line) {
        assertThatThrownBy(() -> file("notes 1\n" + line, Charset.forName("windows-1252"))
                        .read())
                .hasMessageContainingAll("notes.txt", "line 2");
    }
}
