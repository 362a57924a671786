package dev.tinsel.runner.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownAnswersTest {
    private static final String KEY = KnownAnswers.key(new Day(2018, 1), 1, hash("1\n2\n".getBytes(UTF_8)));

    @TempDir
    Path folder;

    private KnownAnswers store() {
        return new KnownAnswers(new Workspace(folder));
    }

    @Test
    void version1OpensWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/v1/tinsel-answers.txt"), folder.resolve("tinsel-answers.txt"));
        assertThat(store().read()).hasSize(2).containsEntry(KEY, "3").containsValue("#..\n \"é\"\\");
    }

    @Test
    void theHashIgnoresHowAFileWasSaved() {
        assertThat(KEY).endsWith(hash("\uFEFF1\r\n2".getBytes(StandardCharsets.UTF_16LE)));
    }

    @Test
    void anAnswerIsReplacedOnlyOnRequestAndCommentsStay() throws IOException {
        Path file = folder.resolve("tinsel-answers.txt");
        Files.writeString(file, "tinsel-answers 1\r\n# mine\r\n" + KEY + " \"3\"");
        assertThat(store().record(Map.of(KEY, "4"), false)).isEqualTo(new KnownAnswers.Change(0, 0, 1));
        assertThat(store().read()).containsEntry(KEY, "3");
        assertThat(store().record(Map.of(KEY, "4"), true)).isEqualTo(new KnownAnswers.Change(0, 1, 0));
        assertThat(file).hasContent("tinsel-answers 1\n# mine\n" + KEY + " \"4\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "'', damaged",
        "tinsel-answers 2|anything, newer",
        "tinsel-answers 1|KEY \"3, line 2",
        "tinsel-answers 1|<<<<<<< HEAD, line 2",
        "tinsel-answers 1|KEY \"3\" 4, line 2",
        "tinsel-answers 1|KEY \"3\"|KEY \"4\", two answers"
    })
    void aDamagedOrNewerFileIsReportedAndLeftAlone(String lines, String cause) throws IOException {
        String text = lines.replace('|', '\n').replace("KEY", KEY);
        Path file = Files.writeString(folder.resolve("tinsel-answers.txt"), text);
        assertThatThrownBy(() -> store().record(Map.of(KEY, "5"), true)).hasMessageContaining(cause);
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    private static String hash(byte[] input) {
        return InputSnapshot.read(new PuzzleInput("", false, () -> input)).hash();
    }
}
