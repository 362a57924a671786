package dev.tinsel.runner.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTemplateTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "test1",
                "day1test",
                "Day01Test",
                "testinput",
                "sampleInput",
                "exampleA",
                "examplea.txt",
                "inputtest.txt",
                "day01_small.txt",
                "SAMPLE_INPUT",
                "TESTINPUT",
                "tests/1.txt",
                "examples/1.txt",
                "ex1",
                "day3.eg",
                "part2Expected",
                "answers.txt",
                "AOCTest",
                "testcases",
                "dayonetest",
                "shortest-path-test.txt"
            })
    void aWordOfItsNameMarksASample(String name) {
        assertThat(InputTemplate.isSample(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "day15-shortest-path.txt",
                "latest.txt",
                "contest/1.txt",
                "demolition",
                "smallest",
                "SMALLEST",
                "findShortestPath",
                "GREATEST",
                "testament",
                "unexpected",
                "hex.txt",
                "index",
                "eggnog",
                "input.txt"
            })
    void partOfAnotherWordDoesNot(String name) {
        assertThat(InputTemplate.isSample(name)).isFalse();
    }

    @Test
    void aStarStandsForATitleButNotForASample(@TempDir Path folder) throws IOException {
        for (String name : List.of("day15-shortest-path.txt", "day15-test.txt", "day16-a.txt", "day16-b.txt")) {
            Files.writeString(folder.resolve(name), "1");
        }
        InputTemplate template = InputTemplate.parse("day{dd}*.txt");
        assertThat(template.pathOf(new Workspace(folder), new Day(2021, 15))).isEqualTo("day15-shortest-path.txt");
        assertThat(template.files(new Workspace(folder))).containsExactly("day15-shortest-path.txt");
    }
}
