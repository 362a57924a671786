package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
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

    @Test
    void theCommandsOfTheReadmeWorkInThePackage() throws Exception {
        shell.environment.put("PACKAGE", Shell.PACKAGE.toString());
        shell.environment.put("PATH", Shell.PACKAGE.resolve("bin") + ":" + System.getenv("PATH"));
        List<String> blocks = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Shell.PACKAGE.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(blocks).hasSize(2);
        for (String script : List.of("cd \"$PACKAGE\"\n" + blocks.get(0), blocks.get(1))) {
            Shell.Run run = shell.program("sh", "-ec", script);
            assertThat(run.status()).as(run.out() + run.err()).isZero();
        }
    }

    @Test
    void everyLibraryInThePackageIsNamedWithItsLicence() throws Exception {
        List<String> named = Pattern.compile("`([\\w.-]+)`")
                .matcher(Files.readString(Shell.PACKAGE.resolve("LIBRARIES.md")))
                .results()
                .map(name -> name.group(1))
                .toList();

        assertThat(Stream.of(Shell.PACKAGE.resolve("lib").toFile().list())
                        .filter(jar -> !jar.startsWith("framework-"))
                        .map(jar -> jar.replaceFirst("-\\d[\\d.]*jar$", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(named);
    }

    @Test
    void everyLinkInThePackageLeadsToAFileInIt() throws Exception {
        List<Path> targets = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Shell.PACKAGE)) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                Pattern.compile("(?:]\\(|src=\")(?!https?:)([\\w./-]+)[#)\"]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link ->
                                targets.add(page.resolveSibling(link.group(1)).normalize()));
            }
        }
        assertThat(targets)
                .isNotEmpty()
                .allSatisfy(target -> assertThat(target).exists().startsWith(Shell.PACKAGE));
    }

    @Test
    void aProgramThatDependsOnTheRunnerKeepsItsOwnLogging() throws Exception {
        var pom = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("pom.xml"));
        assertThat(XPathFactory.newInstance()
                        .newXPath()
                        .evaluate("//dependency[artifactId='logback-classic']/optional", pom))
                .isEqualTo("true");
        List<Path> inherited;
        try (Stream<Path> jars = Files.list(Shell.PACKAGE.resolve("lib"))) {
            inherited = jars.filter(jar -> !jar.getFileName().toString().matches("(logback|jline).*"))
                    .toList();
        }
        Path libs = Files.createDirectory(shell.workspace.resolve("libs"));
        for (Path jar : inherited) {
            Files.copy(jar, libs.resolve(jar.getFileName()));
        }
        Jars.compile(shell.workspace.resolve("out"), inherited, """
                public class Own extends org.slf4j.helpers.NOP_FallbackServiceProvider {
                    public void initialize() { System.out.println("my own provider"); }
                    public int part1(String text) { org.slf4j.LoggerFactory.getLogger("own").info(text); return 1; }
                    public static void main(String[] args) { dev.tinsel.runner.Tinsel.run(2015, 1, Own.class); }
                }
                """);
        shell.write("out/META-INF/services/org.slf4j.spi.SLF4JServiceProvider", "Own");
        shell.write("inputs/2015/01.txt", "abc");

        Shell.Run run = shell.program(System.getProperty("java.home") + "/bin/java", "-cp", "out:libs/*", "Own");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("my own provider");
        assertThat(run.err()).isEmpty();
    }
}
