package dev.tinsel.runner.core.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceInputsTest {
    private static final Day OLD = new Day(2021, 1);
    private static final Day NEW = new Day(2022, 1);

    @TempDir
    Path folder;

    @BeforeEach
    void writeInput() throws IOException {
        write("data/day01.txt");
    }

    private void write(String name) throws IOException {
        SafeFiles.replace(folder.resolve(name), new byte[] {'1'});
    }

    private WorkspaceInputs inputs(String setting, Integer... years) throws IOException {
        Files.writeString(folder.resolve(Settings.FILE), "inputs = " + setting);
        Workspace workspace = new Workspace(folder);
        return new WorkspaceInputs(
                workspace, Settings.read(workspace, new Environment(Map.of()), warning -> {}), () -> Set.of(years));
    }

    private static List<String> files(WorkspaceInputs inputs) {
        return List.of(inputs.fileOf(OLD), inputs.fileOf(NEW));
    }

    @Test
    void aPathWithoutAYearBelongsToTheUsersOnlyYearOrToTheFirstThatAsks() throws IOException {
        assertThat(files(inputs("data/day{dd}.txt", 2021))).containsExactly("data/day01.txt", "inputs/2022/01.txt");
        assertThat(files(inputs("data/day{dd}.txt", 2022))).containsExactly("inputs/2021/01.txt", "data/day01.txt");
        assertThat(files(inputs("data/day{dd}.txt"))).containsExactly("data/day01.txt", "inputs/2022/01.txt");
    }

    @Test
    void whereSeveralYearsCouldClaimAFileItIsRefusedWithARemedyThatWorks() throws IOException {
        WorkspaceInputs inputs = inputs("data/day{dd}.txt", 2021, 2022);

        assertThatThrownBy(() -> inputs.find(NEW))
                .hasMessageContainingAll("line 1", "[2021, 2022]", "inputs = data/day{dd}.txt@2021");
        assertThat(inputs.find(new Day(2022, 2))).isEmpty();
        assertThat(inputs.find(new Day(2020, 1))).isEmpty();
        assertThat(files(inputs("data/day{dd}.txt@2021", 2021, 2022)))
                .containsExactly("data/day01.txt", "inputs/2022/01.txt");
    }

    @Test
    void aYearThatKeepsItsInputsElsewhereHasNoClaim() throws IOException {
        write("input/2022/day7.txt");

        assertThat(files(inputs("data/day{dd}.txt", 2021, 2022)))
                .containsExactly("data/day01.txt", "inputs/2022/01.txt");
    }

    @Test
    void aPathThatSpellsOutOneOfTheYearsIsThatYears() throws IOException {
        assertThat(files(inputs("aoc2021/{dd}, aoc2022/{dd}", 2021, 2022))).containsExactly("aoc2021/01", "aoc2022/01");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inputs/2021/01.txt",
                "input/2021/day1.txt",
                "input/year2021/day01.txt",
                "2021/day1/input.txt",
                "src/main/resources/2021/day01.txt",
                "src/main/resources/year2021/day1/input.txt",
                "own/01.in",
                "star/day1-sonar.txt"
            })
    void usualLayoutsAndTemplatesAreFound(String path) throws IOException {
        write(path);
        write("star/day1-sample.txt");
        write("star/day12.txt");

        assertThat(inputs("own/{dd}.in, star/day{day}*.txt", 2021).find(OLD))
                .map(PuzzleInput::name)
                .hasValue(path);
    }

    @Test
    void withNoPlaceholderAStarStandsForTheDay() throws IOException {
        write("DaySix.txt");
        write("DaySixteen.txt");
        WorkspaceInputs inputs = inputs("Day*.txt", 2021);

        assertThat(inputs.fileOf(new Day(2021, 6))).isEqualTo("DaySix.txt");
        assertThat(inputs.fileOf(new Day(2021, 16))).isEqualTo("DaySixteen.txt");
        assertThat(inputs.fileOf(new Day(2021, 7))).isEqualTo("Day7.txt");
    }
}
