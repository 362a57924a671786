package dev.tinsel.runner.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReadmeTest extends InWorkspace {
    private static final String TITLE = "<b>A|B</b> & [c] *d* \\\\";

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void writeDays() throws IOException {
        shell.write("plugins/2015/Day01.java", "class Day01 { int part1(String in) { return 6; } }");
        shell.write("plugins/Odd.java", Jars.answering("Odd", 2, "7").replace("\"Odd\"", "\"" + TITLE + "\""));
        shell.write("inputs/2015/01.txt", "x");
        shell.write("inputs/2015/02.txt", "x");
    }

    @Test
    void onlyTheBlockChangesAndThenOnlyTheRowOfTheDayThatIsTimed() throws Exception {
        String before = "\uFEFF# Mine\r\n```\r\n" + ReadmeFile.START + "\r\n```\r\n" + ReadmeFile.START + "\r\n";
        String after = ReadmeFile.END + "\r\nBye  ";
        Path readme = shell.write("README.md", before + after);

        assertThat(bench().err()).contains("Updated 2 days in README.md.");
        String first = Files.readString(readme);
        assertThat(first)
                .startsWith(before)
                .endsWith(after)
                .doesNotContainPattern("(?<!\r)\n")
                .contains("(tinsel-charts/2015.svg)", "| [2015/1 Day01](plugins/2015/Day01.java) | ☆ | ");

        shell.tinsel("run", "2015/1", "--accept");
        bench("2015/1");
        List<String> changed = new ArrayList<>(Files.readAllLines(readme));
        assertThat(changed).hasSameSizeAs(first.lines().toList());
        changed.removeAll(first.lines().toList());
        assertThat(changed).singleElement().asString().contains("2015/1 Day01", "⭐");
    }

    @Test
    void theMarksAreFoundWhateverTheLineEnds() throws Exception {
        shell.write("README.md", String.join("\r", "# Mine", ReadmeFile.START, "old", ReadmeFile.END, "Bye"));

        assertThat(ReadmeFile.read(new Workspace(shell.workspace)).block()).containsExactly("old");
    }

    @Test
    void aTitleStaysTextInTheTableAndInTheChart() throws Exception {
        bench();
        bench("2015/1");

        assertThat(shell.workspace.resolve("README.md"))
                .content(UTF_8)
                .contains("[2015/2 \\<b>A\\|B\\</b> \\& \\[c\\] \\*d\\* \\\\](plugins/Odd.java)");
        String drawn = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(shell.workspace.resolve("tinsel-charts/2015.svg").toFile())
                .getDocumentElement()
                .getTextContent();
        assertThat(drawn).contains("2015: 2 days in ", "<b>A|B</b> & [c] *d* \\", "Day01");
    }

    @Test
    void aDayKeepsItsRowWithoutItsInputAndLosesItWithItsSolution() throws Exception {
        bench();
        Files.delete(shell.workspace.resolve("inputs/2015/01.txt"));
        bench();
        assertThat(shell.workspace.resolve("README.md")).content(UTF_8).contains("2015/1 Day01");

        Files.delete(shell.workspace.resolve("plugins/2015/Day01.java"));
        bench();
        assertThat(shell.workspace.resolve("README.md"))
                .content(UTF_8)
                .doesNotContain("2015/1")
                .contains("2015/2");
    }

    @Test
    void aReadmeThatCannotBeUnderstoodIsRefusedBeforeAnythingIsTimed() throws Exception {
        Path readme = shell.write("README.md", ReadmeFile.START + "\nMine\n");
        assertThat(bench().err()).contains("is left untouched").doesNotContain("Timing");
        assertThat(readme).hasContent(ReadmeFile.START + "\nMine\n");

        Files.writeString(readme, "# Mine", StandardCharsets.UTF_16);
        assertThat(bench().err()).contains("README.md is not UTF-8");
    }

    @Test
    void aRowIsReadBackAfterAFormatterHasPaddedIt() {
        ReadmeRow row = ReadmeRow.parse("| [2022/24 A \\| B](a.java)   | ⭐ timeout |  1.50 µs |        |  >40.0 s |")
                .orElseThrow();

        assertThat(List.of(row.title(), row.partNanos(1), row.partNanos(2), row.totalNanos(), row.timedOut()))
                .isEqualTo(List.of("A | B", 1500L, 0L, 40_000_000_000L, true));
    }

    private Shell.Run bench(String... names) throws Exception {
        return shell.tinsel(Stream.concat(Stream.of("bench", "--readme", "--budget", "0.01"), Stream.of(names))
                .toArray(String[]::new));
    }
}
