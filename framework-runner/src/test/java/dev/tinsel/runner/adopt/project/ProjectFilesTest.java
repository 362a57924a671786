package dev.tinsel.runner.adopt.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.source.compile.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFilesTest {
    @ParameterizedTest
    @CsvSource({
        "'class Helper {} class Day4 {}', Day4",
        "'/* package old; */ package aoc; class Solution { class Inner {} }', aoc.Solution"
    })
    void aFileStandsForItsNamesakeOrElseForWhatItDeclares(String text, String expected, @TempDir Path folder)
            throws IOException {
        SourceFile file = new SourceFile(Files.writeString(folder.resolve("Day4.java"), text), "Day4.java");
        assertThat(new ProjectFiles.ProjectClass("Day4", file).declaredNames()).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "src/test/java/Day1.java, true",
        "tests/Day1.java, true",
        "src/Day1Test.kt, true",
        "out/TestDay1.class, true",
        "src/contest/Day1.java, false",
        "src/Day1Fastest.java, false"
    })
    void aTestIsKnownByItsFolderOrItsName(String path, boolean expected) {
        assertThat(SourceFile.isTest(path)).isEqualTo(expected);
    }
}
