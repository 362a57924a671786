package dev.tinsel.runner.adopt.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.source.compile.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionOrderTest {
    @TempDir
    Path folder;

    private ProjectClass type(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        return new ProjectClass(name, new SourceFile(file, name + ".java"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Sums(), new Products()              | Sums Products
            new Products(), new Sums()              | Products Sums
            new Sums(), new SumsOfSquares()         | ''
            new Sums(), new Products(), new Table() | ''
            new Sums(), new Main()                  | ''
            new Sums(), new Day2()                  | ''
            """)
    void justTwoClassesNamedAfterTheirSubjectsAreOrderedByTheCodeThatMentionsThem(String mentions, String expected)
            throws IOException {
        List<ProjectClass> day = new ArrayList<>();
        for (String name : List.of("Day2", "Main", "Products", "Sums", "Table")) {
            day.add(type("day2." + name, ""));
        }
        List<ProjectClass> all = new ArrayList<>(day);
        all.add(type("day3.Main", ""));
        all.add(type(
                "All", "import day2.Products;\nimport day2.Sums;\nclass All { Object[] all = {" + mentions + "}; }"));

        assertThat(String.join(
                        " ",
                        MentionOrder.twoOf(day, all).stream()
                                .map(ProjectClass::simpleName)
                                .toList()))
                .isEqualTo(expected);
    }
}
