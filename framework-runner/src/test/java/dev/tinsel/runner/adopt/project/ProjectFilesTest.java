package dev.tinsel.runner.adopt.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFilesTest {
    @ParameterizedTest
    @CsvSource({
        "'class Helper {} class Day4 {}', Day4",
        "'/* package old; */ package aoc; class Solution { class Inner {} }', aoc.Solution"
    })
    void aFileStandsForItsNamesakeOrElseForWhatItDeclares(String text, String expected, @TempDir Path folder)
            throws IOException {
        SourceFile file = new SourceFile(Files.writeString(folder.resolve("Day4.java"), text), "Day4.java");
        assertThat(new ProjectClass("Day4", file).declaredNames()).containsExactly(expected);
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

    @ParameterizedTest
    @CsvSource({
        "src/aoc/y21/Day4.java, 'package aoc.y21;', aoc.y21.Day4, src",
        "aoc/Day4.kt, package aoc, aoc.Day4, ''",
        "four/Day4.java, 'package aoc;', aoc.Day4, four",
        "out/Day4.class, corrupt, Day4, out"
    })
    void aClassHasThePackageThatItDeclaresAndTheFolderWhereThatStarts(
            String path, String text, String name, String root, @TempDir Path folder) throws IOException {
        SafeFiles.create(folder.resolve(path), text.getBytes(UTF_8));
        ProjectClass type = ProjectClass.declaredIn(new SourceFile(folder.resolve(path), path));
        assertThat(List.of(type.name(), type.root())).containsExactly(name, root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lib/framework-runner.jar", "framework-runner/pom.xml"})
    void theExampleDaysInACopyOfTinselAreNotTheProjects(String sign, @TempDir Path folder) throws IOException {
        SafeFiles.create(folder.resolve("tool").resolve(sign), new byte[0]);
        SafeFiles.create(folder.resolve("tool/docs/examples/2025/Day01.java"), new byte[0]);
        ProjectFiles files = new ProjectFiles(new Workspace(folder));

        assertThat(files.holdsDays()).isFalse();
        assertThat(files.classesAnywhere()).isEmpty();
    }

    @Test
    void aModulesDescriptionIsNoClass(@TempDir Path folder) throws IOException {
        SafeFiles.create(folder.resolve("module-info.class"), new byte[0]);
        SafeFiles.create(folder.resolve("aoc/Day1.class"), new byte[0]);

        assertThat(new ProjectFiles(new Workspace(folder), List.of(), List.of(folder)).all())
                .extracting(ProjectClass::name)
                .containsExactly("aoc.Day1");
    }
}
