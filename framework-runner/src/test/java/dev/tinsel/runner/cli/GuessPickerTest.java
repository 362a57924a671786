package dev.tinsel.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.app.Application;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.OnFakeHost;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Clock;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuessPickerTest extends OnFakeHost {
    @Test
    void aPickThatTheSiteHasRuledOutIsNotRecorded() throws IOException {
        plugin("a.jar", 2020, 1, "First")
                .part(2, input -> Answer.of(10))
                .otherWays
                .add(input -> Answer.of(60));
        write(
                "tinsel-submissions.txt",
                "tinsel-submissions 2\n2020/1 2 too-low " + AtTheSite.hash("in1") + " - \"20\"\n");

        assertThat(acceptAndPick("1")).contains("Not recorded", "20 was too low");
        assertThat(workspace.resolve(KnownAnswers.FILE)).content().doesNotContain("\"10\"");
        acceptAndPick("2");
        assertThat(workspace.resolve(KnownAnswers.FILE)).content().contains("\"60\"");
    }

    private String acceptAndPick(String line) {
        PrintStream said = new PrintStream(output, true, UTF_8);
        Terminal live = new Terminal(new ByteArrayInputStream((line + "\n").getBytes(UTF_8)), said, said, false, true);
        Environment environment =
                new Environment(Map.of("HOME", workspace.resolve(".home").toString()));
        Machine machine = new Machine(new Workspace(workspace), environment, live, host, Clock.systemUTC(), time -> {});
        try (Application application = new Application(machine, options -> host)) {
            application.run("run", "--accept");
        }
        return out();
    }
}
