package dev.tinsel.runner.source.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.WithASite;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Day 1 is valid Java on which {@code javac} runs out of stack, and day 2 is sound. */
class CompilerCrashIT extends WithASite {
    private static final String TOO_DEEP = "new StringBuilder()" + ".append(1)".repeat(20_000) + ".length()";

    private static String day(int number, String answer) {
        return "public class Day0" + number + " { public Object part1(String in) { return " + answer
                + "; } public Object part2(String in) { return 0; } }";
    }

    @ParameterizedTest
    @ValueSource(strings = {"plugins/2021", "src"})
    void itCostsOnlyItsDayBeThatPlainOrAdopted(String folder) throws Exception {
        shell.write(
                "tinsel.properties", folder.equals("src") ? "sources = src\nsolutions = Day{dd}#part{1|2}@2021" : "");
        shell.write(folder + "/Day01.java", day(1, TOO_DEEP));
        shell.write(folder + "/Day02.java", day(2, "6"));
        shell.write("inputs/2021/01.txt", "1");
        shell.write("inputs/2021/02.txt", "1");
        shell.mode = Shell.Mode.WITH_A_WORKER;

        Shell.Run run = shell.tinsel("run", "2021", "--part=1", "--json");
        Shell.Run list = shell.tinsel("list");

        assertThat(run.answers()).containsExactly("6");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Day01.java: javac crashed", "StackOverflowError", "several statements");
        assertThat(list.out()).contains("2021/2");
        assertThat(list.err()).contains("javac crashed").doesNotContain("com.sun.tools");
    }

    @Test
    void theNightGoesOn() throws Exception {
        shell.write("plugins/2021/Day01.java", day(1, "41"));
        try (Conversation night = shell.converse("start", "2021/1")) {
            night.await("Part 1 is 41");
            shell.write("plugins/2021/Day01.java", day(1, TOO_DEEP));
            night.await("javac crashed");
            shell.write("plugins/2021/Day01.java", day(1, "42"));
            assertThat(night.await("Part 1 is 42")).doesNotContain("com.sun.tools");
        }
    }

    @Test
    void aBugOfTheCompilersIsCalledOne() {
        Unit unit = new Unit(
                List.of(new SourceFile(Path.of("Day.java"), "Day.java")),
                List.of(),
                List.of(),
                new ClassPath(List.of()),
                () -> "");
        assertThat(CompilerCrash.of(unit, new IllegalStateException(new AssertionError())))
                .hasMessageContainingAll("Day.java: javac crashed", "(AssertionError)", "another JDK");
    }
}
