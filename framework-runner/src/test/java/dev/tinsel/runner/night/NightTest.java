package dev.tinsel.runner.night;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.WithASite;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The loop of {@code start}, in this JVM and with keys as lines. */
class NightTest extends WithASite {
    private static final String DAY = "plugins/2022/Day01.java";
    private static final String INPUT = "inputs/2022/01.txt";
    private static final String INDEPENDENT =
            "class Day01 { static final int TEN = 10; long part1(dev.tinsel.api.Input in) { return in.numbers()[0]; }"
                    + " long part2(dev.tinsel.api.Input in) { return part1(in) * TEN; } }";

    @BeforeEach
    void setUpPuzzle() {
        site.answers = List.of(7L, 70L);
    }

    private void day(String part1, String part2) throws IOException {
        shell.write(
                DAY,
                "class Day01 { static Long memo; long first(dev.tinsel.api.Input in) { return memo == null ? memo = in.numbers()[0] : memo; }"
                        + " long part1(dev.tinsel.api.Input in) { return " + part1
                        + "; } long part2(String in) { return " + part2 + "; } }");
    }

    @Test
    void theExampleLeavesNothingForTheInputToFind() throws Exception {
        day("first(in)", "10 * memo");
        shell.write("examples/2022/01.txt", "part1 = 9\npart2 = 90\n---\n9\n");
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 7.");
            night.type("s\ny\n");
            night.await("Part 2 is 70.");
            night.type("s\ny\n");
            night.await("2022/1 has both stars");
        }
    }

    @Test
    void part2FollowsPart1EvenWhileThatFailsItsExample() throws Exception {
        site.partsSolved = 1;
        day("first(in)", "memo == null ? 90 : 10 * memo");
        shell.write("examples/2022/01.txt", "part1 = 1\npart2 = 90\n---\n9\n");
        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("Part 2 is")).contains("Part 1 of 2022/1 waits", "Part 2 is 70.");
        }
    }

    @Test
    void part1RestsOnceItHasGivenItsKnownAnswerUntilAKeyRunsIt() throws Exception {
        site.partsSolved = 1;
        shell.write(DAY, INDEPENDENT);
        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("Part 2 is 70.")).contains("7 (right)");
            shell.write(DAY, INDEPENDENT.replace("= 10", "= 11"));
            assertThat(night.await("Part 2 is 77.")).doesNotContain("7 (right)");
            night.type("s\nn\nr\n");
            night.await("Submit 77 for 2022/1 part 2?");
            night.await("Not sent.");
            assertThat(night.await("Part 2 is 77.")).contains("7 (right)");
        }
    }

    @Test
    void noPart2IsOfferedWhilePart1ContradictsTheSitesAnswer() throws Exception {
        site.partsSolved = 1;
        shell.write(DAY, INDEPENDENT);
        shell.write(INPUT, "3");
        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("Nothing to submit: part 1 does not give its known answer"))
                    .contains("3 (wrong, expected 7)");
            shell.write(DAY, INDEPENDENT.replace("= 10", "= 11"));

            night.await("Nothing to submit: part 1 does not give its known answer");
            night.type("s\ny\n");
            night.await(Night.KEYS);

            shell.write(INPUT, "7");
            night.await("Part 2 is 77. To submit it");
        }
        assertThat(site.requests).containsExactly("/2022/day/1");
    }

    @Test
    void part1RunsAgainOnAnInputThatChangesAfterItsStar() throws Exception {
        shell.write(DAY, INDEPENDENT);
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 7.");
            night.type("s\ny\n");
            night.await("Part 2 is 70.");
            shell.write(INPUT, "3");
            assertThat(night.await("Part 2 is 30, but part 1 was accepted for another input"))
                    .containsPattern("01.txt +3 +30");
            night.type("s\ny\n");
            night.await("Not sent");
            night.await(Night.KEYS);
        }
        assertThat(site.requests).noneMatch(request -> request.contains("level=2"));
    }

    @Test
    void anEditOfThePomWithdrawsTheQuestion() throws Exception {
        day("5", "0");
        shell.write("tinsel.properties", "classpath = pom.xml");
        shell.write("pom.xml", "<project></project>");
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 5.");
            night.type("s\n");
            night.await("Submit 5 for 2022/1 part 1?");
            shell.write("pom.xml", "<project><version>2</version></project>");
            night.type("y\n");
            night.await("Withdrawn");
            night.await("Part 1 is 5.");
        }
        assertThat(site.requests).noneMatch(request -> request.contains("answer"));
    }

    @Test
    void whatIsSentIsTheAnswerWithAssertOff() throws Exception {
        shell.write(DAY, "class Day01 { int part1(String in) { int n = 7; assert n++ > 0; return n; } }");

        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 7.");
            night.type("s\ny\n");
            assertThat(night.await("7 is the right answer")).contains("With assert on the answer is 8");
        }
    }

    @Test
    void aDayThatIsWrittenAgainDoesNotGiveItsAnswersAway() throws Exception {
        site.answers = List.of(31337L, 42424L);
        site.partsSolved = 2;
        shell.write(DAY, "class Day01 { int part1(String in) { return 0; } }");

        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("has both stars")).contains("0 (wrong)").doesNotContain("31337", "42424");
        }
    }

    @Test
    void anExamplesExceptionShowsWhileTheInputRuns() throws Exception {
        shell.write(
                DAY,
                "class Day01 { int part1(String in) throws Exception { Thread.sleep(60_000 / (in.length() - 1) * 100); return 1; } }");
        shell.write("examples/2022/01.txt", "x");

        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("at Day01.part1"))
                    .contains("ArithmeticException")
                    .doesNotContain("timed out");
        }
    }

    @Test
    void aSaveWithdrawsTheQuestion() throws Exception {
        day("5", "0");
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 5.");
            night.type("s\n");
            night.await("Submit 5 for 2022/1 part 1?");
            day("6", "0");
            night.await("Withdrawn");
            night.await("Part 1 is 6.");
            night.type("y\n");
            night.await(Night.KEYS);
        }
        assertThat(site.requests).noneMatch(request -> request.contains("answer"));
    }

    @Test
    void aSaveRunsWhileTheSiteIsStillReplying() throws Exception {
        day("5", "0");
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 1 is 5.");
            CompletableFuture<Boolean> arrived = new CompletableFuture<>();
            site.override = exchange -> {
                arrived.complete(true);
                release.join();
                StandInSite.send(exchange, 200, "<article>That's not the right answer</article>");
            };
            night.type("s\ny\n");
            arrived.get(1, TimeUnit.MINUTES);
            day("6", "0");
            night.await("Part 1 is 6.");
            release.complete(true);
            night.await("5 is wrong");
        } finally {
            release.complete(true);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Dya{dd}@2022|No class in the sources matches Dya",
                "Day{dd}#|cannot be read",
                "Day{dd}@2021, Dya{dd}@2022|matches Dya"
            })
    void aTypoInSolutionsNeverGetsTheDayWrittenAgain(String solutions, String error) throws Exception {
        shell.write("src/Day01.java", "class Day01 { int part1(String in) { return 1; } }");
        shell.write("tinsel.properties", "sources = src\nsolutions = " + solutions);

        Shell.Run start = shell.tinsel("start", "2022/1");

        assertThat(start.err()).contains(error);
        assertThat(start.status()).isEqualTo(2);
        assertThat(shell.workspace.resolve("plugins")).doesNotExist();
    }

    @Test
    void aGuessedExampleThatFailsIsDroppedAtAKeyEvenIfItHasNoAnswer() throws Exception {
        site.articles = List.of("<p>For example:</p><pre>a drawing</pre>");
        shell.write(DAY, INDEPENDENT);
        try (Conversation night = shell.converse("start", "2022/1")) {
            assertThat(night.await("Part 1 is 7.")).contains("ArrayIndexOutOfBounds");
            night.type("d\n");
            night.await("Dropped the guess");
            assertThat(night.await("Part 1 is 7.")).doesNotContain("examples/");
            night.type("p\n");
            night.await("a drawing");
        }
        assertThat(site.requests).containsExactly("/2022/day/1/input", "/2022/day/1");
    }

    @Test
    void aPageThatHasPart2IsAskedForAgainOnlyAtAKey() throws Exception {
        site.partsSolved = 1;
        shell.write(DAY, INDEPENDENT);
        shell.tinsel("read", "2022/1");
        site.partsSolved = 2;
        try (Conversation night = shell.converse("start", "2022/1")) {
            night.await("Part 2 is 70.");
            assertThat(site.requests).containsExactly("/2022/day/1", "/2022/day/1/input");
            night.type("f\n");
            night.await("has both stars");
        }
    }
}
