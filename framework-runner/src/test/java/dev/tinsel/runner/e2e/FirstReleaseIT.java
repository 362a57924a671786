package dev.tinsel.runner.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A workspace as 1.0.0 left it: a jar built against it, the file that its {@code new} wrote, settings and answers. */
class FirstReleaseIT extends InWorkspace {
    private static final Path V1 = Path.of("src/test/resources/v1").toAbsolutePath();

    @BeforeEach
    void copyWorkspace() throws Exception {
        shell.program("cp", "-R", V1 + "/workspace/.", ".");
    }

    static Stream<String> recorded() throws IOException {
        return Files.readAllLines(V1.resolve("results.txt")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void everyFieldAndStatusIsAsItWas(String recorded) throws Exception {
        String[] columns = recorded.split(" \\| ", 3);
        Shell.Run then = new Shell.Run(Integer.parseInt(columns[1]), columns[2], "");

        Shell.Run now = shell.tinsel((columns[0] + " --json").split(" "));

        assertThat(now.status()).isEqualTo(then.status());
        assertThat(now.err()).doesNotContain("no setting", "matches nothing");
        assertThat(now.problems())
                .zipSatisfy(
                        then.problems(),
                        (problem, old) ->
                                assertThat(problem.get("message")).asString().startsWith((String) old.get("message")));
        assertThat(now.results())
                .zipSatisfy(then.results(), (row, old) -> assertThat(row).containsAllEntriesOf(old));
    }

    @Test
    void theAnswersAreWrittenAsTheyWere() throws Exception {
        Path answers = shell.workspace.resolve("tinsel-answers.txt");
        Files.writeString(answers, Files.readString(answers).replaceAll("(?m)^2016/.*\n", ""));

        shell.tinsel("run", "--accept");

        assertThat(answers).hasSameBinaryContentAs(V1.resolve("workspace/tinsel-answers.txt"));
    }
}
