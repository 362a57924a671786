package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.workspace.FileStamps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageIT extends InWorkspace {
    @Test
    void theZipRunsFromAnywhereThroughALinkAndIsNeverWrittenTo(@TempDir Path folder) throws Exception {
        String name = "tinsel-" + System.getProperty("tinsel.version");
        Path unpacked = Files.createDirectory(folder.resolve("some place"));
        try (var zip = java.nio.file.FileSystems.newFileSystem(Path.of("target", name + ".zip"));
                Stream<Path> entries = Files.walk(zip.getPath(name))) {
            for (Path entry : entries.toList()) {
                Files.copy(entry, unpacked.resolve(entry.toString()));
            }
        }
        Path home = unpacked.resolve(name);
        assertThat(home.resolve("bin/tinsel").toFile().setExecutable(true)).isTrue();
        shell.launcher =
                Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("bin/tinsel")));
        shell.environment.put("XDG_CACHE_HOME", shell.write("no cache here", "").toString());
        String before = FileStamps.of(List.of(home));

        Jars.drop(shell, Jars.answering("Guest", 1, "1"));
        shell.tinsel("new", "2016/1", "Mine");
        Shell.Run run = shell.tinsel("run", "--json");
        assertThat(run.column("answer")).containsExactly("1", "2", "3", "no-such-part", "246", "1564", "246", "796");
        assertThat(run.err()).isEmpty();
        assertThat(shell.tinsel("--version").out()).isEqualTo(name.replaceFirst("-", " ") + "\n");
        assertThat(FileStamps.of(List.of(home)))
                .isEqualTo(before)
                .contains("tinsel.cmd", "-sources.jar", "-javadoc.jar");
    }
}
