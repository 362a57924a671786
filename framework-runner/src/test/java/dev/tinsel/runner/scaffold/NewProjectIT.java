package dev.tinsel.runner.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** {@code init} where there is no project yet. */
class NewProjectIT extends InWorkspace {
    private static final Path REPOSITORY = Path.of(System.getProperty("maven.repository"));

    private String read(String path) throws Exception {
        return Files.readString(shell.workspace.resolve(path));
    }

    private static String first(String regex, String text) {
        return Pattern.compile(regex, Pattern.DOTALL)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private String version() throws Exception {
        return first("<tinsel.version>(.*?)<", read("pom.xml"));
    }

    @Test
    void fromAnEmptyFolderToAPassingMavenTestInAnotherPlaceWithTheManualsLibrary() throws Exception {
        assertThat(shell.tinsel("init", "--yes").status()).isZero();
        shell = new Shell(Files.move(shell.workspace, shell.workspace.resolveSibling("a 100% clone")));
        assertThat(shell.tinsel("run").err()).contains("There is no day here yet");
        shell.tinsel("new", "2029/1");
        shell.write("inputs/2029/01.txt", "1");
        assertThat(shell.tinsel("run", "2029").err()).doesNotContain("Maven");
        assertThat(shell.tinsel("list").out()).contains("2029/1").doesNotContain("Blizzard", "Donut");

        String manual = Files.readString(Path.of("../docs/workspace.md"));
        String guava = first("(<dependency>.*?</dependency>)", manual);
        shell.write("pom.xml", read("pom.xml").replace("<dependencies>", "<dependencies>" + guava));
        shell.write("src/main/java/y2030/Day01.java", first("```java\n(.*?)```", manual));
        shell.write("inputs/2030/01.txt", "1 2 3 4 5 6 7");
        shell.write("examples/2030/01.txt", "part1 = 1\n---\n1 2 7");
        Shell.Run run = shell.tinsel("run", "2030", "--accept", "--json");
        assertThat(run.column("answer")).containsExactly("4", "no-such-part");
        assertThat(run.err()).contains("Asking Maven for the libraries of pom.xml");

        try {
            assertThat(shell.program("mvn", "-B", "test").out())
                    .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 1", "BUILD SUCCESS")
                    .contains("Skipped 2029/1: it has no known answer.")
                    .doesNotContain("Asking Maven", "hide names");
        } finally {
            for (String artifact : List.of("tinsel", "framework-api", "framework-runner")) {
                Scratch.remove(REPOSITORY.resolve("dev/tinsel/" + artifact + "/" + version()));
            }
        }
    }

    @Test
    void addedSettingsGetTheLineEndsOfTheFile() throws Exception {
        shell.write("tinsel.properties", "timeout = 5\r\n");

        assertThat(shell.tinsel("init", "--yes").status()).isZero();

        assertThat(read("tinsel.properties"))
                .contains("classpath = pom.xml\r\n")
                .doesNotContainPattern("(?<!\r)\n");
    }

    @Test
    void whatAWorkspaceHasStaysAndAnOlderLibIsRefreshed() throws Exception {
        shell.write("tinsel.properties", "timeout = 5");
        shell.write(".gitignore", "mine");
        assertThat(shell.tinsel("new", "2024/3").err()).contains("tinsel init");
        assertThat(shell.piped("n\n", "init").out()).contains("pom.xml", "exists, and stays as it is");
        assertThat(shell.workspace.resolve("lib")).doesNotExist();
        assertThat(shell.piped("y\n", "init").out()).contains("plugins/2024/Day03.java", "\"package y2024;\"");
        assertThat(read("tinsel.properties")).startsWith("timeout = 5\n").contains("classpath = pom.xml");
        assertThat(read(".gitignore")).isEqualTo("mine");

        String pom = read("pom.xml") + "<!-- Grüße -->";
        Path lib = shell.workspace.resolve("lib");
        List<Path> files = FileTree.files(lib);
        assertThat(files).anyMatch(file -> file.toString().endsWith("-sources.jar"));
        String test = read(NewProject.TEST);
        shell.write(
                "pom.xml",
                pom.replace(version(), "1.0.0-0123abcd").replace("${project.baseUri}", "file://${project.basedir}/"));
        shell.write(
                NewProject.TEST,
                Files.readString(Path.of("src/test/resources/releases/1.2.0/workspace", NewProject.TEST))
                        .replace("\n", "\r\n"));
        Scratch.remove(lib);
        shell.write("lib/dev/tinsel/framework-api/1.0.0-0123abcd/old.jar", "");
        assertThat(shell.tinsel("init", "--yes").out()).contains("This project has Tinsel 1.0.0-0123abcd");
        assertThat(read("pom.xml")).isEqualTo(pom);
        assertThat(FileTree.files(lib)).isEqualTo(files);
        assertThat(read(NewProject.TEST)).isEqualTo(test);
        shell.write(NewProject.TEST, test + "// mine");
        assertThat(shell.tinsel("init").out()).contains("up to date");
    }
}
