package dev.tinsel.runner.support.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkspaceTest {
    @TempDir
    Path folder;

    /** A path that ends in a slash is a folder. The home folder is {@code home}. */
    @ParameterizedTest
    @CsvSource({
        "home/aoc/tinsel.properties, home/aoc/src/y2025, home/aoc",
        "home/aoc/tinsel.properties home/aoc/.git/, home/aoc/src, home/aoc",
        "home/aoc/tinsel.properties home/aoc/old/tinsel.properties, home/aoc/old/src, home/aoc/old",
        "home/aoc/tinsel.properties home/aoc/other/.git, home/aoc/other/src, home/aoc/other/src",
        "home/tinsel.properties tinsel.properties, home/aoc, home/aoc",
        "home/tinsel.properties, home, home",
        "tinsel.properties, home, home",
        "home/aoc/tinsel.properties home/aoc/try/plugins/, home/aoc/try, home/aoc/try",
        "home/aoc/tinsel.properties home/aoc/try/inputs/, home/aoc/try, home/aoc/try",
        "home/aoc/tinsel.properties home/aoc/src/inputs/, home/aoc/src/y2025, home/aoc",
        "home/aoc/plugins/, home/aoc/plugins/2025, home/aoc",
        "home/aoc/plugins/, home/aoc/examples/2025, home/aoc",
        "home/editor/plugins/, home/editor/aoc, home/editor/aoc"
    })
    void theNearestWorkspaceIsFoundWithinTheRepositoryAndBelowHome(String paths, String here, String root)
            throws IOException {
        for (String path : paths.split(" ", -1)) {
            Files.createDirectories(
                    path.endsWith("/")
                            ? folder.resolve(path)
                            : folder.resolve(path).getParent());
            if (!path.endsWith("/")) {
                Files.createFile(folder.resolve(path));
            }
        }
        Environment environment =
                new Environment(Map.of("HOME", folder.resolve("home").toString()));

        assertThat(Workspace.around(Files.createDirectories(folder.resolve(here)), environment))
                .isEqualTo(new Workspace(folder.resolve(root), folder.resolve(here)));
    }

    @Test
    void typedPathsStartWhereTheUserIs() {
        Workspace workspace = new Workspace(folder, folder.resolve("src"));

        assertThat(Path.of(workspace.fromRoot("in.txt"))).isEqualTo(Path.of("src/in.txt"));
        assertThat(workspace.fromRoot("../in.txt")).isEqualTo("in.txt");
        assertThat(workspace.fromRoot("..")).isEqualTo(".");
        assertThat(Path.of(workspace.fromRoot("../../in.txt"))).isEqualTo(folder.resolveSibling("in.txt"));
        assertThat(Path.of(workspace.fromHere("in.txt"))).isEqualTo(Path.of("../in.txt"));
    }
}
