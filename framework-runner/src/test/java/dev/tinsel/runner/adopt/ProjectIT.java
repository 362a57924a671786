package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectIT extends InWorkspace {
    private static final String FIRST = """
            package aoc.y2020;
            public class Day01 {
                public static long part1(java.util.List<String> lines) { return lines.stream().mapToLong(aoc.Util::twice).sum(); }
                String part2(String text) { return lib.Shout.of(text); }
            }
            """;

    @BeforeEach
    void makeProject() throws IOException {
        Map<String, byte[]> library = Jars.entries(
                shell.workspace,
                List.of(),
                "package lib; public class Shout { public static String of(String s) { return s + \"!\"; } }");
        library.remove(Jars.SERVICES);
        Path jar = Files.move(
                Jars.drop(shell, "shout", library),
                Files.createDirectory(shell.workspace.resolve("libs")).resolve("shout.jar"));
        Jars.compile(
                shell.workspace.resolve("classes"),
                List.of(jar),
                FIRST,
                "package aoc; public class Util { public static long twice(String s) { return 2 * Long.parseLong(s); } }",
                "package aoc.y2020; class Day02 { int part1(String text) { System.exit(1); return 0; } }",
                "package aoc.y2020; public class Day03 { public int part1(int n) { return n; } }");
        shell.write("tinsel.properties", "classpath = classes, libs/*\nsolutions = aoc.y{year}.Day{dd}\n");
        shell.write("inputs/2020/01.txt", "20\r\n1\r\n");
        shell.write("inputs/2020/02.txt", "x");
    }

    @Test
    void plainClassesAreAdoptedAndIsolatedAndAMisfitIsExplained() throws Exception {
        shell.mode = Shell.Mode.WITH_A_WORKER;
        Shell.Run run = shell.tinsel("run", "2020", "--json");
        assertThat(run.column("answer")).containsExactly("42", "20\n1!", "failed", "no-such-part");
        assertThat(run.problems()).singleElement().asString().contains("aoc.y2020.Day03", "each parameter of part1");
    }

    @Test
    void aSingleFileCompilesAgainstTheProjectWhichIsWatched() throws Exception {
        shell.write("plugins/Mixed.java", Jars.answering("Mixed", 1, "aoc.Util.twice(\"400\")"));
        try (Conversation watch = shell.converse("run", "mixed", "--watch")) {
            assertThat(watch.awaitLine("2015/1 Mixed")).contains(" 800 ");
            Jars.compile(
                    shell.workspace.resolve("classes"),
                    List.of(),
                    "package aoc; public class Util { public static long twice(String s) { return 999; } }");
            assertThat(watch.awaitLine("2015/1 Mixed")).contains(" 999 ");
        }
    }

    @Test
    void oneLineInTheirOwnMainRunsADay() throws Exception {
        Path runner = Shell.PACKAGE.resolve("lib/framework-runner.jar");
        Jars.compile(
                shell.workspace.resolve("classes"),
                List.of(runner, shell.workspace.resolve("classes")),
                "public class App { public static void main(String[] args) { dev.tinsel.runner.Tinsel.run(aoc.y2020.Day01.class); } }");
        Shell.Run run =
                shell.program(System.getProperty("java.home") + "/bin/java", "-cp", "classes:libs/*:" + runner, "App");
        assertThat(run.out()).containsPattern("2020/1 Day01 +inputs/2020/01.txt +42 ");
        assertThat(run.err()).isEmpty();
    }
}
