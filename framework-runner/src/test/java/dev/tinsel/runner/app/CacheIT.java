package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CacheIT extends InWorkspace {
    private Path cache;

    @BeforeEach
    void useOwnCache() {
        cache = shell.workspace.resolveSibling("home/.cache/tinsel");
        shell.environment.put("HOME", shell.workspace.resolveSibling("home").toString());
        shell.environment.put("XDG_CACHE_HOME", "relative");
    }

    private List<Path> cached(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(cache)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private void assertRuns() throws Exception {
        Shell.Run run = shell.tinsel("run", "2015", "--json");
        assertThat(run.column("answer")).containsExactly("7", "2");
        assertThat(run.err()).isEmpty();
    }

    /** Puts a script between the launcher and this JDK, as a version manager does. For the command
     * {@code show-options}, it prints the JVM's options and starts none. */
    private void shim(String script) throws IOException {
        Path java = shell.write("shim/bin/java", """
                #!/bin/bash
                [ "${*: -1}" = show-options ] && exec echo "$@"
                %s
                exec '%s/bin/java' "$@"
                """.formatted(script, System.getProperty("java.home")));
        assertThat(java.toFile().setExecutable(true)).isTrue();
        shell.environment.put("JAVA_HOME", shell.workspace.resolve("shim").toString());
    }

    @Test
    void damagedFilesAreMadeAgainAndDraftsAreSwept() throws Exception {
        shell.write("plugins/Seven.java", Jars.answering("Seven", 1, "7"));
        shim("");
        Files.createDirectories(cache.resolve("tinsel-scratch-a.999999999.tmp"));
        assertRuns();
        Path archive = cached(".jsa").get(0);
        FileTime made = Files.getLastModifiedTime(archive);
        byte[] whole = Files.readAllBytes(archive);
        assertRuns();
        assertThat(Files.getLastModifiedTime(archive)).isEqualTo(made);
        assertThat(shell.tinsel("show-options").out()).contains("SharedArchiveFile");

        byte[] zeroed = Arrays.copyOf(Arrays.copyOf(whole, 8192), whole.length);
        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), new byte[0], zeroed)) {
            Files.write(archive, damaged);
            assertThat(shell.tinsel("show-options").out())
                    .contains("tinsel.archive.wanted")
                    .doesNotContain("SharedArchiveFile");
        }
        Path jar = cached(".jar").get(0);
        Files.write(jar, new byte[(int) Files.size(jar)]);

        assertRuns();
        assertThat(archive).isNotEmptyFile();
        assertThat(Arrays.equals(Files.readAllBytes(archive), zeroed)).isFalse();
        assertThat(cached(".tmp")).isEmpty();
        assertThat(shell.workspace.resolve("relative")).doesNotExist();
    }

    @Test
    void aJdkBehindAShimIsCheckedAtEveryStartAndMayDropAFlag() throws Exception {
        Jars.drop(shell, Jars.answering("Seven", 1, "7"));
        shim("""
                [ "$1" = -fullversion ] && exec echo "openjdk full version \\"$CHOSEN\\""
                set -- "${@//BytecodeVerificationRemote/DroppedFlag}"
                """);
        // No archive can be made here, which saves the test seconds.
        shell.environment.put("XDG_CACHE_HOME", shell.write("no cache here", "").toString());
        Set<String> archives = new HashSet<>();
        for (String version : List.of("17.0.1+1", "99+1")) {
            shell.environment.put("CHOSEN", version);
            assertRuns();
            archives.add(shell.tinsel("show-options").out().replaceAll("(?s).*/(classes-\\d+.jsa).*", "$1"));
        }
        assertThat(archives).hasSize(2).allMatch(name -> name.endsWith(".jsa"));

        for (String version : List.of("1.8.0_402-b06", "11.0.2+9", "16+36")) {
            shell.environment.put("CHOSEN", version);
            Shell.Run run = shell.tinsel("run");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("older than Java 17");
        }
    }

    @Test
    void anArchiveThatCouldNotBeMadeIsTriedAgainButNotAtEveryStart() throws Exception {
        failToMakeTheArchive();
        Path failures = cached("-failures").get(0);
        assertThat(failures).hasSize(1);
        Files.write(failures, new byte[2]);
        failToMakeTheArchive();
        assertThat(failures).hasSize(3);
        shell.tinsel("--version");
        assertThat(cached(".jsa")).isEmpty();

        Files.setLastModifiedTime(failures, FileTime.from(Instant.now().minus(Duration.ofDays(2))));
        shell.tinsel("--version");

        assertThat(cached(".jsa")).hasSize(1);
    }

    private void failToMakeTheArchive() throws Exception {
        Shell.Run run = shell.program("sh", "-c", "ulimit -f 8; \"$0\" --version", shell.launcher.toString());
        assertThat(run.status()).isZero();
    }

    @Test
    void anotherBuildOfTheSameVersionCompilesAgain() throws Exception {
        shell.write("plugins/Seven.java", Jars.answering("Seven", 1, "7"));
        shell.program("cp", "-R", Shell.PACKAGE.toString(), "../copy");
        shell.launcher = shell.workspace.resolveSibling("copy/bin/tinsel");
        assertRuns();
        assertRuns();
        assertThat(cached(".jar")).hasSize(1);

        shell.program("sh", "-c", "touch -t 202001010000 ../copy/lib/framework-api*.jar");
        assertRuns();

        assertThat(cached(".jar")).hasSize(2);
        assertThat(cached(".jsa"))
                .as("an archive that the JVM turns down is discarded")
                .isEmpty();
    }
}
