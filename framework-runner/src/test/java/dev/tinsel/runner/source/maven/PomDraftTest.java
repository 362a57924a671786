package dev.tinsel.runner.source.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PomDraftTest {
    private static final String FAILED = "Could not resolve dependencies for project me:days:jar:1.0: ";

    private final Path home = Path.of("home").toAbsolutePath();
    private final PomDraft draft =
            new PomDraft(home.resolve("days/pom.xml"), """
            <project>
              <parent><groupId>me</groupId><artifactId>all</artifactId></parent>
              <properties><libs>${project.basedir}</libs></properties>
              <dependencies>
                <dependency><groupId>g</groupId><artifactId>kept</artifactId></dependency>
                <dependency><groupId>g</groupId><artifactId>gone</artifactId></dependency>
              </dependencies>
            </project>""", home.resolve("scratch"), Path.of("none"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Could not find artifact g:gone:jar:1.2 in central (http://localhost:1/maven)",
                "g:gone:jar:1.2 was not found in http://localhost:1/maven during a previous attempt.",
                "The following artifacts could not be resolved: g:gone:jar:linux:1.2 (absent): Could not transfer",
                "Failed to collect dependencies at g:kept:jar:3.0 -> g:gone:jar:1.2: Failed to read artifact"
                        + " descriptor for g:gone:jar:1.2: Could not transfer artifact g:gone:pom:1.2 from/to own"
            })
    void onlyTheLibraryThatMavenCouldNotGetIsLeftOut(String reason) {
        assertThat(draft.leaveOut(FAILED + reason)).isTrue();
        assertThat(draft.leaveOut(FAILED + reason)).isFalse();
        assertThat(draft.missing()).containsExactly("g:gone:1.2");

        Element copy = PomDraft.parse(draft.text());
        assertThat(copy.select("project > dependencies artifactId").eachText()).containsExactly("kept", "gone");
        assertThat(copy.select("dependency:has(systemPath) > artifactId").eachText())
                .containsOnly("gone");
    }

    @Test
    void anotherModuleOfTheProjectIsLeftOutButNotMissed() {
        assertThat(draft.leaveOut(FAILED + "Could not find artifact me:util:jar:1.0-SNAPSHOT"))
                .isTrue();
        assertThat(draft.missing()).isEmpty();
    }

    @Test
    void aMissingParentIsNoLibrary() {
        assertThat(draft.leaveOut("Non-resolvable parent POM: Could not find artifact me:all:pom:1"))
                .isFalse();
    }

    @Test
    void pathsLeadFromTheCopyWhereTheyLedFromThePom() {
        Element copy = PomDraft.parse(draft.text());
        assertThat(copy.select("relativePath").text()).isEqualTo("..");
        assertThat(copy.select("libs").text()).isEqualTo(home.resolve("days").toString());
    }
}
