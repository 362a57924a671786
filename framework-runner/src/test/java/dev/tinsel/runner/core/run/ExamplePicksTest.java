package dev.tinsel.runner.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.FakeHost;
import dev.tinsel.runner.testing.OnFakeHost;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Part 2 has two ways to run, which add an a or a b to the input. */
class ExamplePicksTest extends OnFakeHost {
    private static final String EXAMPLE = "examples/2020/01.txt";

    private FakeHost.Script day;

    @BeforeEach
    void writeDay() throws IOException {
        day = plugin("a.jar", 2020, 1, "First").part(2, input -> Answer.of(input + "a"));
        day.otherWays.add(input -> Answer.of(input + "b"));
    }

    @Test
    void aFirmExamplePicksAWayUnshownAndItsValueCanBeRecorded() throws IOException {
        write(EXAMPLE, "part2 = xb\n---\nx");
        for (String flags : List.of("", " --part 2")) {
            assertThat(tinsel("run --json" + flags)).isZero();
            assertThat(column("answer")).endsWith("in1b");
            assertThat(column("verified")).containsOnly("solved");
            assertThat(column("input")).containsOnly("inputs/2020/01.txt");
        }
        assertThat(tinsel("bench")).isZero();
        assertThat(tinsel("run --accept")).isZero();
        assertThat(workspace.resolve(KnownAnswers.FILE)).content().contains("\"in1b\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"part2 = xb?", "part2 = neither", "part1 = x\npart2 ="})
    void anExampleThatIsGuessedFailedOrSilentPicksNothing(String head) throws IOException {
        write(EXAMPLE, head + "\n---\nx");
        tinsel("run --accept --json");
        assertThat(column("status")).containsExactly("solved", "unconfirmed");
        tinsel("submit 2020/1 --part 2 --force");
        assertThat(err()).contains("Not sent", "only a guess");
    }

    @Test
    void allWaysThatPassEveryExampleMustAgreeOnTheInput() throws IOException {
        day.otherWays.add(input -> Answer.of(input + (input.equals("x") ? "b" : "c")));
        write(EXAMPLE, "part2 = xb\n---\nx");
        tinsel("run --part 2 --json");
        assertThat(column("status")).containsExactly("unconfirmed");

        write("examples/2020/01-2.txt", "part2 = yc\n---\ny");
        tinsel("run --part 2 --json");
        assertThat(column("answer")).containsExactly("in1c");

        write(EXAMPLE, "part2 = xa\n---\nx");
        tinsel("run --part 2 --json");
        assertThat(column("status")).containsExactly("unconfirmed");
    }

    @Test
    void aRunWithoutADoubtRunsNoExample() throws IOException {
        day.otherWays.clear();
        write(EXAMPLE, "part2 = xa\n---\nx");
        tinsel("run");
        assertThat(host.requests).containsOnlyOnce("Solve a.jar").doesNotContain("ListExamples a.jar");
    }

    @Test
    void thePickedValueIsShownByAWatchAndSentByStartAndSubmit() throws Exception {
        write(EXAMPLE, "part2 = xb\n---\nx");
        try (StandInSite site = new StandInSite()) {
            site.override = exchange -> StandInSite.send(exchange, 200, "<article>Hm</article>");
            write(
                    "tinsel-submissions.txt",
                    "tinsel-submissions 2\n2020/1 1 right " + AtTheSite.hash("in1") + " - \"in1\"\n");
            try (Conversation watch = converse(site, "run --watch")) {
                assertThat(watch.await("Watching")).contains("in1b").doesNotContain("unconfirmed");
            }
            try (Conversation night = converse(site, "start 2020/1")) {
                night.await("Part 2 is in1b.");
                night.type("s\ny\n");
                night.await("no verdict");
            }
            for (String flags : List.of("", " --force")) {
                try (Conversation submit = converse(site, "submit 2020/1 --part 2 --yes" + flags)) {
                    submit.await("no verdict");
                }
            }
            assertThat(site.requests)
                    .filteredOn(request -> request.contains("answer"))
                    .hasSize(3)
                    .containsOnly("/2020/day/1/answer level=2&answer=in1b");
        }
    }

    private Conversation converse(StandInSite site, String args) {
        Map<String, String> variables = new HashMap<>(site.environment());
        variables.put("HOME", workspace.resolve(".home").toString());
        return new Conversation(workspace, variables, options -> host, args.split(" "));
    }

    @Test
    void amongManyDaysTheReasonOfSuchADoubtIsStillShown() throws IOException {
        plugin("b.jar", 2020, 2, "Second");
        tinsel("run");
        assertThat(out()).contains("Second", "(unconfirmed)");
        assertThat(err()).contains("2020/1, part 2: ");
    }
}
