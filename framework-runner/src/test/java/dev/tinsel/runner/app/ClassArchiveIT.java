package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ClassArchiveIT extends InWorkspace {
    /** Loads a library, and answers true if its JVM was given the archive and took it. */
    private static final String DAY = """
            public class Day01 {
                public String part1(String input) {
                    System.load("%s");
                    String options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString();
                    return "archived " + (options.contains("SharedArchiveFile") && System.getProperty("java.vm.info").contains("sharing"));
                }
            }
            """;

    @Test
    void onJava25EveryJvmTakesTheArchiveAndMayLoadNativeLibraries() throws Exception {
        shell.useJdk25();
        Path library = Files.copy(
                Path.of(shell.environment.get("JAVA_HOME"), "lib", System.mapLibraryName("rmi")),
                shell.workspace.resolve("native.so"));
        Path day = shell.write("plugins/2015/Day01.java", DAY.formatted(library));
        shell.write("inputs/2015/01.txt", "1\n");
        shell.tinsel("--version");

        try (Shell.Background watch = shell.start("run", "2015/1", "--watch")) {
            assertThat(watch.await("archived")).contains("archived true");
        }
        assertRunsFromTheArchive();

        // The worker of an adopted day has an agent.
        Files.move(day, Files.createDirectory(shell.workspace.resolve("src")).resolve("Day01.java"));
        shell.write("tinsel.properties", "sources = src\nsolutions = Day{dd}@2015");
        assertRunsFromTheArchive();
    }

    private void assertRunsFromTheArchive() throws Exception {
        Shell.Run run = shell.tinsel("run", "2015/1", "--part=1", "--json");
        assertThat(run.column("answer")).containsExactly("archived true");
        assertThat(run.err()).isEmpty();
    }
}
