package dev.tinsel.runner.adopt.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathResolverTest {
    @ParameterizedTest
    @ValueSource(strings = {"src/data/day1.txt", "SRC/Data/Day1.TXT", "src\\data\\Day1.txt", "Data/day1.txt"})
    void aFileIsFoundAsOnItsAuthorsMachine(String written, @TempDir Path folder) throws IOException {
        Path project = folder.toRealPath();
        Path input = Files.createFile(
                Files.createDirectories(project.resolve("src/data")).resolve("day1.txt"));
        PathResolver finder = new PathResolver(project, input, Files::exists, project.resolve("src"));

        assertThat(finder.find(Path.of(written), project, true)).isEqualTo(input);
    }
}
