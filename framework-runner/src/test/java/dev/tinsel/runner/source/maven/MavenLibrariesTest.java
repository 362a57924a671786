package dev.tinsel.runner.source.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.testing.InThisJvm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenLibrariesTest {
    private static final String LIBRARY = "<dependencies><dependency><groupId>a</groupId></dependency></dependencies>";

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();
    private int calls;

    @TempDir
    Path folder;

    private Instant now = Instant.EPOCH;
    private Supplier<PomLibraries> maven = () -> new PomLibraries(List.of(folder.resolve("a.jar")), "");

    private List<Path> librariesOf(String pom) {
        return ask(pom).jars();
    }

    private PomLibraries ask(String pom) {
        Machine machine =
                InThisJvm.machine(folder, Map.of("HOME", folder.toString()), InputStream.nullInputStream(), said, said);
        Clock clock = Clock.fixed(now, ZoneOffset.UTC);
        return new MavenLibraries(
                        machine.workspace(), machine.environment(), machine.terminal(), clock, (asked, testsToo) -> {
                            calls++;
                            return maven.get();
                        })
                .of(folder.resolve(pom), false);
    }

    private void write(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), "<project>" + content + "</project>");
    }

    @Test
    void mavenIsAskedAgainOnlyWhenAPomHasChangedOrAJarIsGone() throws IOException {
        write("a.jar", "");
        write("base/pom.xml", LIBRARY);
        write("days/pom.xml", "<parent><relativePath>../base</relativePath></parent>");
        librariesOf("days/pom.xml");
        write("base/pom.xml", LIBRARY);
        assertThat(librariesOf("days/pom.xml")).containsExactly(folder.resolve("a.jar"));
        assertThat(calls).isEqualTo(1);

        write("base/pom.xml", LIBRARY + LIBRARY);
        librariesOf("days/pom.xml");
        assertThat(calls).isEqualTo(2);

        Files.delete(folder.resolve("a.jar"));
        librariesOf("days/pom.xml");
        assertThat(calls).isEqualTo(3);
        assertThat(said.toString().lines()).hasSize(3).allMatch(line -> line.startsWith("Asking Maven"));
    }

    @Test
    void tinselTestsPluginsAndCommentsAreNoLibraries() throws IOException {
        write("pom.xml", """
                <dependencies>
                  <dependency><groupId>dev.tinsel</groupId></dependency>
                  <dependency><groupId>junit</groupId><scope>test</scope></dependency>
                </dependencies>
                <!-- %s -->
                <build><plugins><plugin>%s</plugin></plugins></build>
                """.formatted(LIBRARY, LIBRARY));
        assertThat(librariesOf("pom.xml")).isEmpty();

        write("pom.xml", "<profiles><profile>" + LIBRARY + "</profile></profiles>");
        assertThat(librariesOf("pom.xml")).hasSize(1);
    }

    @Test
    void aMissingLibraryIsNamedEachTimeAndAskedForAgainLater() throws IOException {
        write("a.jar", "");
        write("pom.xml", LIBRARY);
        PomLibraries some =
                new PomLibraries(List.of(folder.resolve("a.jar")), "Maven could not get g:b:1 for pom.xml.");
        maven = () -> some;
        assertThat(List.of(ask("pom.xml"), ask("pom.xml"))).containsOnly(some);
        assertThat(calls).isEqualTo(1);
        assertThat(said.toString().lines()).filteredOn(some.missing()::equals).hasSize(2);

        now = now.plusSeconds(600);
        ask("pom.xml");
        assertThat(calls).isEqualTo(2);
    }

    @Test
    void aFailureOfMavenIsShownAndNotKept() throws IOException {
        write("pom.xml", LIBRARY);
        maven = () -> {
            throw new UserError("No parent.");
        };
        assertThat(List.of(librariesOf("pom.xml"), librariesOf("pom.xml"))).containsOnly(List.of());
        assertThat(calls).isEqualTo(2);
        assertThat(said.toString()).contains("No parent.");
    }

    @Test
    void aMissingPomIsNamed() {
        assertThatThrownBy(() -> librariesOf("pom.xml")).hasMessageContaining("Cannot read pom.xml: no such file");
    }

    @Test
    void everyScopeButThatOfTestsIsTakenFromMavensList() {
        assertThat(MavenCall.jarsIn("""
                        The following files have been resolved:
                           g:a:jar:1:compile:/my m2/a.jar\033[36m -- module a\033[m
                           g:b:jar:linux:1:runtime:/m2/b.jar -- module b (auto)\r
                           g:c:jar:1:provided:/m2/c.jar (optional)
                           g:d:jar:1:test:/m2/d.jar
                           g:e:pom:1:compile:/m2/e.pom
                        """))
                .containsExactly(Path.of("/my m2/a.jar"), Path.of("/m2/b.jar"), Path.of("/m2/c.jar"));
    }
}
