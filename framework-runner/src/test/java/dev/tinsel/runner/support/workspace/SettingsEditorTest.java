package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsEditorTest {
    @TempDir
    Path folder;

    private Settings read() {
        return Settings.read(new Workspace(folder), new Environment(Map.of()), warning -> {});
    }

    private String prepended(String text, Charset charset) throws IOException {
        Path file = Files.write(folder.resolve(Settings.FILE), text.getBytes(charset));
        SettingsEditor.prepend(new Workspace(folder), read(), "solutions", "new");
        return new String(Files.readAllBytes(file), charset);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solutions = a, b",
                "# solutions = c\n  Solutions:a, \\\n b # why\n",
                "solutions [a, b]",
                "solutions=\"a, b\"",
                "solutions = c\rsolutions = a,b"
            })
    void theItemComesFirstHoweverTheListIsWritten(String text) throws IOException {
        assertThat(prepended(text, UTF_8).replace("new, \\\n    ", "")).isEqualTo(text);
        assertThat(read().list("solutions")).containsExactly("new", "a", "b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void theEncodingAndTheLineEndsStay(String charset) throws IOException {
        assertThat(prepended("# Gr\u00FC\u00DFe\r\nsolutions = a\r\n", Charset.forName(charset)))
                .isEqualTo("# Gr\u00FC\u00DFe\r\nsolutions = new, \\\r\n    a\r\n");
    }

    @Test
    void aMissingSettingIsAddedOnALineOfItsOwn() throws IOException {
        assertThat(prepended("sources = src", UTF_8)).isEqualTo("sources = src\nsolutions = new\n");
    }
}
