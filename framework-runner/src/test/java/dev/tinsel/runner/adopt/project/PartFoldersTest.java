package dev.tinsel.runner.adopt.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.source.compile.SourceFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartFoldersTest {
    private static ProjectClass type(String folder, String name) {
        Path file = Path.of("nowhere", folder, name + ".java");
        return new ProjectClass(name, new SourceFile(file, file.toString()));
    }

    @ParameterizedTest
    @CsvSource({"01, 01b", "day1/part1/src, day1/part2/src", "day1, day1/two", "1/a, 1/b"})
    void namesakesInTheFoldersOfTwoPartsAreKeptApart(String first, String second) {
        ProjectClass shared = type("common", "Grid");
        assertThat(PartFolders.split(List.of(type(second, "Main"), type(first, "Main"), shared)))
                .containsExactly(List.of(type(first, "Main"), shared), List.of(type(second, "Main"), shared));
    }

    @ParameterizedTest
    @CsvSource({"src, web", "day2/new, day2/old"})
    void ofOtherNamesakesTheFirstCounts(String first, String second) {
        List<ProjectClass> classes = List.of(type(first, "Day2"), type(second, "Day2"));
        assertThat(PartFolders.split(classes)).isEmpty();
        assertThat(PartFolders.withoutNamesakes(classes)).containsExactly(classes.get(0));
    }
}
