package dev.tinsel.runner.support.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreeTest {
    @TempDir
    Path root;

    private void write(String... names) throws IOException {
        for (String name : names) {
            SafeFiles.replace(root.resolve(name), new byte[1]);
        }
    }

    @Test
    void linksAreFollowedButNotInACircleAndEditorsFilesAreLeftOut() throws IOException {
        write("b/file", "a", ".git/x", "b/#file#", "b/file~");
        Files.createSymbolicLink(root.resolve("c"), Path.of("b"));
        Files.createSymbolicLink(root.resolve("here"), Path.of("."));
        Files.createSymbolicLink(root.resolve("b/up"), Path.of(".."));

        assertThat(FileTree.files(root))
                .map(file -> FileTree.pathFrom(root, file))
                .containsExactly("a", "b/file", "c/file");
        assertThat(FileTree.files(root.resolve("a"))).containsExactly(root.resolve("a"));
        assertThat(FileTree.files(root.resolve("missing"))).isEmpty();
    }

    @Test
    void aGlobHasStarsAndPlaceholdersInAnyName() throws IOException {
        write("day1/in.txt", "day1b/in.txt", "day12/in.txt", "dayX/in.txt", "day2/other");
        Workspace workspace = new Workspace(root);

        assertThat(Globs.expand(workspace, "day1*/*.txt")).containsExactly("day1/in.txt", "day1b/in.txt");
        assertThat(Globs.expand(workspace, root + "/day{day}/in.txt"))
                .containsExactly(root + "/day1/in.txt", root + "/day12/in.txt");
    }

    @Test
    void aClassPathIsStampedByItsCodeAlone() throws IOException {
        write("classes/A.class", "libs/a.jar", "libs/notes.txt");
        Supplier<ClassPath> now = () -> ClassPath.parse(new Workspace(root), List.of("classes, libs/*"));
        String before = now.get().stamp();
        assertThat(now.get().paths()).containsExactly(root.resolve("classes"), root.resolve("libs/a.jar"));

        write("classes/sketch.txt");
        assertThat(now.get().stamp()).isEqualTo(before);
        write("classes/B.class");
        assertThat(now.get().stamp()).isNotEqualTo(before);
    }
}
