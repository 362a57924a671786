package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.WithASite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * For each earlier release, a workspace as that release left it: days, a jar built against it, settings and stored files.
 * Beside it, {@code results.txt} has what that release printed there.
 */
@ParameterizedClass
@ValueSource(strings = {"1.0.0", "1.1.0", "1.2.0"})
class EarlierReleasesIT extends WithASite {
    @Parameter
    String version;

    private Path release;

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.WITH_A_KEPT_WORKER;
    }

    @BeforeEach
    void copyWorkspace() throws Exception {
        release = Path.of("src/test/resources/releases", version).toAbsolutePath();
        shell.program("cp", "-R", release + "/workspace/.", ".");
        shell.addBundledPuzzles();
    }

    @Test
    void everyFieldAndStatusIsAsItWas() throws Exception {
        List<String> lines = Files.readAllLines(release.resolve("results.txt"));
        for (String line : lines.subList(1, lines.size())) {
            String[] columns = line.split(" \\| ", 3);
            Shell.Run now = shell.tinsel(columns[0].split(" "));

            assertThat(now.status()).as("%s: %s", columns[0], now).isEqualTo(Integer.parseInt(columns[1]));
            assertThat(now.err()).doesNotContain("no setting", "matches nothing");
            if (columns.length == 3) {
                assertHasAllOf(now, new Shell.Run(now.status(), columns[2], ""));
            }
        }
        assertThat(site.requests).as("a stored verdict rules out the answer").isEmpty();
    }

    private static void assertHasAllOf(Shell.Run now, Shell.Run then) {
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
        // 2017/15 is a guess that was confirmed, which --accept alone does not record.
        Files.writeString(answers, Files.readString(answers).replaceAll("(?m)^(2016/|2021/|2017/(?!15)).*\n", ""));

        shell.tinsel("run", "--accept");

        assertThat(answers).hasSameBinaryContentAs(release.resolve("workspace/tinsel-answers.txt"));
    }
}
