package dev.tinsel.runner.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.workspace.TextFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleFileTest {
    @TempDir
    Path folder;

    private ExampleFile read(String text) throws IOException {
        return read(text, UTF_8);
    }

    private ExampleFile read(String text, Charset charset) throws IOException {
        return ExampleFile.parse(TextFiles.lines(Files.writeString(folder.resolve("1.txt"), text, charset)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "part1 = 31\n---",
                "PART 1: \"31\"\r\n--- ",
                "#mine\npart1\u00A0=\u200B 31 #checked\n-----",
                "// mine\n\npart_1=\u201C31\u201D # it's \"so\"\n\u2014"
            })
    void aHeadMeansTheSameHoweverItIsTyped(String head) throws IOException {
        ExampleFile file = read(head + "\n #.\n");

        assertThat(file.answers()).isEqualTo(Map.of(1, "31"));
        assertThat(file.options()).isEmpty();
        assertThat(file.text()).isEqualTo(" #.\n");
    }

    @Test
    void numberSignsCanBeAnAnswer() throws IOException {
        assertThat(read("part1 = #..# #.\npart2 = \"a # b\"?\n---\nx").answers())
                .isEqualTo(Map.of(1, "#..# #.", 2, "a # b?"));
    }

    @Test
    void aHeadWithoutItsRuleAndAMapAboveARuleAreRefused() {
        assertThatThrownBy(() -> read("part1 = 31\n\n12\n")).hasMessageContainingAll("Line 1", "no line ---");
        assertThatThrownBy(() -> read("#..#\n---\n12\n")).hasMessageContainingAll("Line 1", "above the line ---");
    }

    @Test
    void anotherEncodingIsHarmlessOnlyInAComment() throws IOException {
        Charset windows = Charset.forName("windows-1252");

        assertThat(read("# Jos\u00E9\npart1 = 3 # caf\u00E9\n---\nx", windows).answers())
                .isEqualTo(Map.of(1, "3"));
        assertThatThrownBy(() -> read("---\ncaf\u00E9", windows)).hasMessageContainingAll("Line 2", "UTF-8");
    }
}
