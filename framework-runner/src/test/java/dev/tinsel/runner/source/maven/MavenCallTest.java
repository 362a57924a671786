package dev.tinsel.runner.source.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class MavenCallTest {
    @TempDir
    Path folder;

    /** The wrapper is not marked as a program, and lies above the pom. */
    private PomLibraries askWrapper(String script) throws IOException {
        Files.writeString(folder.resolve("mvnw"), script);
        Path pom =
                Files.writeString(Files.createDirectory(folder.resolve("days")).resolve("pom.xml"), "<project/>");
        return MavenCall.list(new Workspace(folder), pom, false);
    }

    @Test
    void theProjectsWrapperIsAsked() throws IOException {
        assertThat(askWrapper("for last; do :; done; echo g:a:jar:1:compile:/a.jar > \"${last#*=}\"")
                        .jars())
                .containsExactly(Path.of("/a.jar"));
    }

    @Test
    void anErrorOfItsMavenIsFinal() {
        assertThatThrownBy(() -> askWrapper("echo '[ERROR] Said by the wrapped one'; exit 1"))
                .hasMessageEndingWith("Said by the wrapped one");
    }

    @Test
    void aWrapperThatCannotStartGivesWayToTheInstalledMaven() {
        assertThatThrownBy(() -> askWrapper("echo no jar; exit 1")).hasMessageContaining("'modelVersion' is missing");
    }
}
