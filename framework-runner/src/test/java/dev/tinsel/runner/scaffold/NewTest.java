package dev.tinsel.runner.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.testing.AtTheSite;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NewTest extends AtTheSite {
    @Test
    void withoutATitleADayIsAFewLinesWithAPlaceForItsExampleAndInput() throws IOException {
        assertThat(tinsel("new 2021 5")).isZero();
        assertThat(Files.readAllLines(folder.resolve("plugins/2021/Day05.java")))
                .hasSizeLessThanOrEqualTo(15)
                .contains("class Day05 {");
        ExampleFile example = ExampleFile.parse(TextFiles.lines(folder.resolve("examples/2021/05.txt")));
        assertThat(example.answers()).isEqualTo(Map.of(1, "", 2, ""));
        assertThat(example.text()).isBlank();
        assertThat(folder.resolve("inputs/2021")).isEmptyDirectory();
        assertThat(folder.resolve("inputs/.gitignore")).hasContent("*\n!.gitignore");
    }

    @Test
    void nothingIsWrittenOver() throws IOException {
        write("examples/2021/5.txt", "mine");
        write("plugins/2021/Day6.java", "mine");
        assertThat(List.of(tinsel("new 2021/5"), tinsel("new 2021/5"), tinsel("new 2021/6")))
                .containsExactly(0, 2, 2);
        assertThat(folder.resolve("examples/2021").toFile().list()).containsExactly("5.txt");
        assertThat(folder.resolve("plugins/2021").toFile().list()).containsOnly("Day05.java", "Day6.java");
    }

    @Test
    void theWorkspacesTemplateAndLayoutAreUsed() throws IOException {
        write("Day.java.template", "// {year}/{day}, 100%d% {word}\nclass Day{dd} {}\n");
        write("tinsel.properties", "inputs = data/{yy}/{day}.in");
        assertThat(tinsel("new 2021/5")).isZero();
        assertThat(folder.resolve("plugins/2021/Day05.java")).hasContent("// 2021/5, 100%d% {word}\nclass Day05 {}\n");
        assertThat(folder.resolve("data/21/.gitignore")).hasContent("/5.in");
        assertThat(said).contains("data/21/5.in");
    }

    @Test
    void aDayThatWillNeverComeIsRefusedAndOneThatIsLockedIsNot() {
        for (String words : List.of("2025/20", "2025/13 Title", "2025/13 --maven")) {
            assertThat(tinsel("new " + words)).isEqualTo(2);
            assertThat(said).contains("2025 has days 1 to 12");
        }
        assertThat(List.of(tinsel("new 2024/26"), tinsel("new 2024/0"), tinsel("new 2014/1")))
                .containsOnly(2);
        assertThat(folder).isEmptyDirectory();
        assertThat(List.of(tinsel("new 2024/25"), tinsel("new 2025/12"), tinsel("new 2030/1")))
                .containsOnly(0);
    }

    @Test
    void anEmptyTemplateIsRefusedAndNoDayIsWritten() throws IOException {
        write("Day.java.template", "\n");
        assertThat(tinsel("new 2021/5")).isEqualTo(2);
        assertThat(said).contains("Day.java.template is empty");
        assertThat(folder.resolve("plugins/2021/Day05.java")).doesNotExist();
    }
}
