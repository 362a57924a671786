package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.night.Night;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.WithASite;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which a wrong answer could be stored or sent. */
class AnswerGateTest extends WithASite {
    private static final String INPUT = "inputs/2022/01.txt";
    private static final String DAY = "plugins/2022/Day01.java";
    private static final String NEEDS_PART_1 =
            "class Day01 { static int kept; int part1(String in) { return kept = Integer.parseInt(in); }"
                    + " int part2(String in) { return 10 * kept; } }";

    @BeforeEach
    void setUpPuzzle() throws IOException {
        site.answers = List.of(6L, 60L);
        shell.write(INPUT, "6");
        shell.write(DAY, NEEDS_PART_1);
    }

    private Map<String, String> known() {
        return new KnownAnswers(new Workspace(shell.workspace)).read();
    }

    @Test
    void part2IsSentAndRecordedOnlyAfterPart1() throws Exception {
        site.partsSolved = 1;

        assertThat(shell.tinsel("run", "2022/1", "--part=2", "--accept", "--json")
                        .column("answer"))
                .containsExactly("60");
        assertThat(known()).hasSize(1).containsValue("60");
        assertThat(shell.tinsel("submit", "2022/1", "--part=2", "--yes").status())
                .isZero();
        assertThat(site.requests).containsExactly("/2022/day/1/answer level=2&answer=60");
    }

    @Test
    void anAnswerThatContradictsTheKnownOneNeedsForce() throws Exception {
        shell.tinsel("run", "2022/1", "--accept");
        shell.write(DAY, NEEDS_PART_1.replace("parseInt(in)", "parseInt(in) + 1"));

        for (String answer : List.of("--yes=true", "--answer=8")) {
            Shell.Run refused = shell.piped("y\n", "submit", "2022/1", "--part=1", answer);
            assertThat(refused.out() + refused.err()).contains("the known answer for this input is 6", "--force");
        }
        assertThat(site.requests).isEmpty();
        shell.tinsel("submit", "2022/1", "--part=1", "--yes", "--force");
        assertThat(site.requests).containsExactly("/2022/day/1/answer level=1&answer=7");
    }

    @Test
    void aKnownAnswerThatTheSiteHasRuledOutHoldsNothingBack() throws Exception {
        shell.write(DAY, NEEDS_PART_1.replace("parseInt(in)", "parseInt(in) + 1"));
        shell.tinsel("run", "2022/1", "--accept");
        shell.write("tinsel-submissions.txt", "tinsel-submissions 1\n2022/1 1 wrong \"7\"\n");
        shell.write(DAY, NEEDS_PART_1);

        assertThat(shell.tinsel("submit", "2022/1", "--part=1", "--yes").status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {INPUT, DAY, "pom.xml"})
    void nothingIsSentIfAFileChangesWhileSubmitAsks(String file) throws Exception {
        shell.write("tinsel.properties", "classpath = pom.xml");
        shell.write("pom.xml", "<project></project>");
        try (Conversation submit = shell.converse("submit", "2022/1", "--part=1")) {
            submit.awaitQuestion();
            shell.write(file, "7");
            submit.type("y\n");
            submit.await("Not sent: the input or the code has changed");
        }
        assertThat(site.requests).isEmpty();
    }

    @Test
    void aVerdictIsStoredForTheInputThatWasSolved() throws Exception {
        site.override = exchange -> {
            shell.write(INPUT, "7");
            StandInSite.send(exchange, 200, "<article>That's the right answer</article>");
        };

        shell.tinsel("submit", "2022/1", "--part=1", "--yes");

        assertThat(known()).containsOnlyKeys("2022/01 1 " + AtTheSite.hash("6"));
    }

    @Test
    void theSitesAnswersAreNotThoseOfAnExampleInTheInputFile() throws Exception {
        site.partsSolved = 1;
        site.articles = List.of("<p>For example:</p><pre>9\n</pre><pre>4\n</pre>", "");
        shell.write(INPUT, "4\r\n");

        assertThat(shell.tinsel("fetch", "2022/1", "--answers", "--replace").out())
                .contains("holds an example");
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Nothing to submit: " + INPUT + " holds an example");
            night.type("s\ny\n");
            night.await(Night.KEYS);
        }
        assertThat(known()).isEmpty();
        assertThat(site.requests).noneMatch(request -> request.contains("answer"));
    }

    @Test
    void theTextNullIsNeitherSentNorRecorded() throws Exception {
        shell.write(DAY, "class Day01 { String unset; String part1(String in) { return \"\" + unset; } }");

        assertThat(shell.tinsel("submit", "2022/1", "--part=1", "--yes", "--force")
                        .err())
                .contains("Not sent", "\"null\"");
        assertThat(shell.tinsel("run", "2022/1", "--accept").err()).contains("Not recorded", "\"null\"");
        assertThat(site.requests).isEmpty();
        assertThat(known()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|seldom an answer", "-1|seldom an answer", "Math.pow(2, 60)|beyond 2^53"})
    void anUnlikelyAnswerGetsAWarningBeforeTheQuestion(String answer, String warning) throws Exception {
        shell.write(DAY, "class Day01 { Object part1(String in) { return " + answer + "; } }");

        assertThat(shell.tinsel("submit", "2022/1", "--part=1").err()).containsSubsequence(warning, "Submit ");
    }

    @Test
    void anotherYearsFileIsNotTheInput() throws Exception {
        Files.delete(shell.workspace.resolve(DAY));
        Scratch.remove(shell.workspace.resolve("inputs"));
        shell.write("plugins/2021/Day01.java", NEEDS_PART_1);
        shell.write("data/day01.txt", "5");
        shell.write("tinsel.properties", "inputs = data/day{dd}.txt");

        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("2022/1 saved as " + INPUT);
            night.await("not written yet");
        }
        assertThat(shell.tinsel("run", "--part=1", "--json").column("input")).containsExactly("data/day01.txt", INPUT);
    }

    @Test
    void anAnswerNeverGoesDownAnOldConnection() throws Exception {
        Set<Integer> ports = ConcurrentHashMap.newKeySet();
        site.override = exchange -> {
            ports.add(exchange.getRemoteAddress().getPort());
            StandInSite.send(exchange, 200, "<article>That's not the right answer</article>");
        };
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 6");
            night.type("s\ny\n");
            night.await("6 is wrong");
        }
        assertThat(ports).hasSameSizeAs(site.requests).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"submit 2022/1 --part=1 --yes", "start 2022/1"})
    void ctrlCDuringASendSaysThatTheAnswerHasGone(String command) throws Exception {
        CompletableFuture<Boolean> arrived = new CompletableFuture<>();
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        site.override = exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                arrived.complete(true);
                over.join();
            }
            StandInSite.send(exchange, 200, "");
        };
        Conversation sending = shell.converse(command.split(" "));
        try (sending) {
            if (command.startsWith("start")) {
                sending.await("Part 1 is 6");
                sending.type("s\ny\n");
            }
            arrived.get(1, TimeUnit.MINUTES);
        } finally {
            over.complete(true);
        }
        assertThat(sending.said()).contains("The answer has gone to the site");
    }
}
