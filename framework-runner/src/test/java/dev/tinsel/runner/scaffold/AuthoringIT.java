package dev.tinsel.runner.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AuthoringIT extends InWorkspace {
    private static final Path DOCS = Path.of("../docs").toAbsolutePath();

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @Test
    void aNewFileRunsAtOnceAndIsNeverOverwritten() throws Exception {
        assertThat(shell.tinsel("new", "2021/15", "Chiton").out()).contains("plugins/Chiton.java");
        shell.tinsel("new", "2021/1");
        shell.write("inputs/2021/01.txt", "1");
        shell.tinsel("new", "2021/2", "1 \"odd\" \\u000a title");
        shell.tinsel("new", "2021/3", "Input");
        assertThat(shell.tinsel("run", "2021", "--part=1", "--json").column("answer"))
                .containsExactly("no-such-part", "3", "3", "3");
        Path file = shell.write("plugins/Chiton.java", "mine");
        assertThat(shell.tinsel("new", "2021/15", "Chiton").status()).isEqualTo(2);
        assertThat(file).hasContent("mine");
    }

    @Test
    void aNewMavenProjectBuildsADropInJarWithItsLibraries() throws Exception {
        shell.mode = Shell.Mode.WITH_A_WORKER;
        shell.tinsel("new", "2021/15", "Chiton", "--maven");
        Path pom = shell.workspace.resolve("chiton/pom.xml");
        Files.writeString(
                pom,
                Files.readString(pom)
                        .replaceFirst(
                                "<dependencies>",
                                "<dependencies><dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>33.5.0-jre</version></dependency>"));
        Path source = shell.workspace.resolve("chiton/src/main/java/year2021/day15/Chiton.java");
        Files.writeString(
                source,
                Files.readString(source).replace("lines.size()", "com.google.common.collect.Iterables.size(lines)"));
        Shell.Run build = shell.program("mvn", "-B", "-f", "chiton", "package");
        assertThat(build.out()).contains("Tests run: 1, Failures: 0", "BUILD SUCCESS");
        Shell.Run run = shell.tinsel("run", "chiton", "--plugins", "chiton/target", "--json");
        assertThat(run.column("answer")).containsExactly("3", "no-such-part");
        assertThat(run.err()).doesNotContain("tinsel init");
    }

    @Test
    void aSingleFileMayUseAutoServiceAndAnErrorNamesFileAndLine() throws Exception {
        shell.write(
                "plugins/Fine.java",
                Jars.answering("Fine", 1, "1")
                        .replace("public class", "@com.google.auto.service.AutoService(Puzzle.class) public class"));
        shell.write("plugins/Typo.java", Jars.answering("Typo", 2, "nothing"));
        Shell.Run list = shell.tinsel("list");
        assertThat(list.out()).contains("Fine.java");
        assertThat(list.err()).contains("plugins/Typo.java:10: cannot find symbol");
    }

    @Test
    void examplesHaveOptionsAndExpectChecksOneWithoutCode() throws Exception {
        shell.write(
                "plugins/Times.java",
                Jars.puzzle(
                        "Times",
                        1,
                        "",
                        "return Answer.of(input.numbers()[0] * context.option(\"by\", 100));",
                        "public List<Example> examples() { return List.of(Example.of(\"2\").option(\"by\", 3).part1(6), Example.of(\"2\").part1(6).part2(2)); }"));
        Shell.Run examples = shell.tinsel("run", "times", "--examples", "--json");
        assertThat(examples.column("status")).containsExactly("solved", "wrong", "solved");
        assertThat(examples.status()).isEqualTo(1);
        shell.write("example.txt", "4");
        assertThat(shell.tinsel("run", "--input", "example.txt", "--part", "1", "--expect", "400")
                        .status())
                .isZero();
        assertThat(shell.tinsel("run", "times", "--input=example.txt", "--part=1", "--expect=400", "--option=by=2")
                        .out())
                .contains("8 (wrong, expected 400)");
    }

    @Test
    void watchRunsAgainWhenAPluginOrAnInputChanges() throws Exception {
        shell.write("plugins/Live.java", Jars.answering("Live", 1, "\"first\""));
        try (Conversation watch = shell.converse("run", "live", "--watch")) {
            assertThat(watch.awaitLine("2015/1 Live")).contains("first");
            shell.write("plugins/Live.java", "broken");
            watch.await("does not compile");
            shell.write("plugins/Live.java", Jars.answering("Live", 1, "\"got \" + input.numbers()[0]"));
            assertThat(watch.awaitLine("2015/1 Live")).contains("got 1");
            shell.write("inputs/2015/01.txt", "77");
            assertThat(watch.awaitLine("2015/1 Live")).contains("got 77");
        }
    }

    @Test
    void theExamplePluginsAndTheBundledOnesPassTheirExamples() throws Exception {
        shell.addBundledPuzzles();
        Shell.Run run = shell.tinsel(
                "run",
                "--examples",
                "--json",
                "--plugins",
                DOCS.resolve("examples").toString());
        assertThat(run.column("puzzle")).containsOnly("2016/11", "2019/20", "2022/24", "2023/17", "2024/16");
        assertThat(run.column("verified")).containsOnly(true);
    }

    /** A Puzzle must pass its examples; any other block is a plain day or the body of a method. */
    @ParameterizedTest
    @ValueSource(strings = {"../README.md", "writing-a-plugin.md", "toolkit.md", "search.md", "play.md"})
    void theCodeInTheDocsCompilesAndItsPluginsAreRight(String page) throws Exception {
        shell.addBundledPuzzles();
        List<String> blocks = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(DOCS.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).isNotEmpty();
        for (String block : blocks) {
            if (block.contains("implements Puzzle")) {
                shell.write("plugins/" + Jars.nameOf(block) + ".java", block);
            } else if (block.matches("(?s).*class Day\\d+ .*")) {
                Jars.compile(shell.workspace.resolve("classes"), List.of(), block);
            } else {
                Jars.compile(shell.workspace.resolve("classes"), List.of(), """
                        import dev.tinsel.api.*;
                        import dev.tinsel.api.search.*;
                        import java.util.*;
                        class Snippet { void run(Puzzle puzzle, Input input, Context context, Grid grid, Point start, Point goal) { %s } }
                        """.formatted(block));
            }
        }
        Shell.Run run = shell.tinsel("run", "--examples", "--json");
        assertThat(run.problems()).isEmpty();
        assertThat(run.column("verified")).containsOnly(true);
    }
}
