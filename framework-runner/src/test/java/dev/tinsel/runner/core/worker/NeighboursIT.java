package dev.tinsel.runner.core.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a plugin finds in its JVM, whatever ran there before. */
class NeighboursIT extends InWorkspace {
    @Test
    void theWholeJdkAndThePluginsOwnServicesAreThereOnAnyThread() throws Exception {
        Jars.drop(shell, Jars.answering("Dice", 1, "java.util.random.RandomGenerator.getDefault().nextInt(1)"));
        Jars.drop(shell, Jars.puzzle("Pool", 2, "", """
                var found = new java.util.concurrent.LinkedBlockingQueue<Long>();
                java.util.concurrent.ForkJoinPool.commonPool().execute(() -> found.add(ServiceLoader.load(Puzzle.class).stream().count()));
                try { return Answer.of(found.take()); } catch (InterruptedException e) { throw new IllegalStateException(e); }
                """, ""));
        Jars.drop(
                shell, Jars.answering("Mirror", 3, "\"\" + System.getProperty(\"jdk.reflect.useNativeAccessorOnly\")"));
        for (String where : List.of("--in-process=false", "--in-process")) {
            assertThat(shell.tinsel("run", "2015", "--part=1", "--json", where).column("answer"))
                    .containsExactly("0", "1", "null");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--in-process=false", "--in-process"})
    void eachPluginHasItsOwnOutputAndCap(String where) throws Exception {
        Jars.drop(
                shell,
                Jars.puzzle(
                        "Loud",
                        1,
                        "System.out.println(\"x\".repeat(70_000)); System.out.close(); System.err.close();",
                        "return Answer.of(1);",
                        ""));
        Jars.drop(shell, Jars.puzzle("Next", 2, "System.out.println(\"still heard\");", "return Answer.of(1);", ""));
        assertThat(shell.tinsel("run", "2015", where).err()).contains("output is cut", "still heard");
    }

    @Test
    void aJarSeesTheClasspathSetting() throws Exception {
        Path classes = Jars.compile(
                shell.workspace.resolve("classes"),
                List.of(),
                "public class Lib { public static int n() { return 9; } }");
        Jars.drop(shell, "User", Jars.entries(shell.workspace, List.of(classes), Jars.answering("User", 1, "Lib.n()")));
        shell.write("tinsel.properties", "classpath = classes");
        assertThat(shell.tinsel("run", "user", "--json").column("answer")).containsExactly("9", "2");
    }

    @Test
    void aPartThatEndsTheJvmRunsOnceWhenItIsAlone() throws Exception {
        Jars.drop(
                shell,
                Jars.puzzle("Quits", 1, "", "System.out.println(\"leaving\"); System.exit(3); return null;", ""));
        // Once their titles are cached, the other puzzles are not loaded into its worker.
        shell.tinsel("list");
        assertThat(shell.tinsel("run", "quits").err()).containsOnlyOnce("leaving");
    }

    @Test
    void theLogNeverHasAFilesControlCharactersRaw() throws Exception {
        shell.write("\033[2J", VALLEY);
        assertThat(shell.tinsel("run", "blizzard", "--verbose", "--input", "\033[2J")
                        .err())
                .contains("Solving \\u001b[2J")
                .doesNotContain("\033");
    }
}
