package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitTest extends AtTheSite {
    private static final String SUBMIT = "submit 2022/1 --part 1 --yes --answer ";
    private static final String INPUT = "inputs/2022/01.txt";

    @Test
    void nothingIsSentThatEarlierVerdictsRuleOut() {
        assertThat(tinsel(SUBMIT + 9)).isEqualTo(1);
        assertThat(said).contains("too high", "1m 0s");
        assertThat(tinsel(SUBMIT + 3)).isEqualTo(1);
        assertThat(said).contains("Not sent", "wait");
        now = now.plusSeconds(61);
        assertThat(List.of(
                        tinsel(SUBMIT + 9),
                        tinsel(SUBMIT + 10),
                        tinsel(SUBMIT + 3),
                        tinsel(SUBMIT + 3),
                        tinsel(SUBMIT + 4)))
                .containsExactly(1, 1, 0, 0, 1);
        assertThat(site.requests)
                .containsExactly("/2022/day/1/answer level=1&answer=9", "/2022/day/1/answer level=1&answer=3");
    }

    @Test
    void anAnswerAcceptedEarlierOnTheSiteBecomesKnown() {
        tinsel("fetch 2022/1");
        assertThat(tinsel("submit 2022/1 --part 2 --yes --answer 3")).isEqualTo(1);
        assertThat(said).contains("part 1 first");
        site.partsSolved = 1;
        assertThat(tinsel("submit 2022/1 --part 1 --yes --answer 4")).isEqualTo(1);
        assertThat(folder.resolve("tinsel-answers.txt")).content().endsWith("\"3\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "<article>You gave an answer too recently. You have 3m 30s left to wait.</article>, 3m 30s",
        "<a>[Log In]</a>, renew",
        "<article>Back at six</article>, Back at six"
    })
    void aReplyThatIsNoVerdictJudgesNothing(String page, String reason) {
        site.override = exchange -> StandInSite.send(exchange, 200, page);
        assertThat(tinsel(SUBMIT + 3)).isNotZero();
        assertThat(said).contains(reason);
        site.override = null;
        now = now.plusSeconds(300);
        assertThat(tinsel(SUBMIT + 3)).isZero();
        assertThat(site.requests).hasSize(2);
    }

    @Test
    void aVerdictOnOneInputNeverOverwritesTheAnswerOfAnother() throws IOException {
        write(INPUT, "mine");
        assertThat(tinsel(SUBMIT + 3)).isZero();
        write(INPUT, "theirs");
        accept(1, "theirs", "8");
        assertThat(tinsel(SUBMIT + 8)).isEqualTo(1);
        assertThat(said).contains("another input");
        assertThat(known(1, "theirs")).isEqualTo("8");
        assertThat(known(1, "mine")).isEqualTo("3");
    }

    @Test
    void aWrongAnswerBelongsToTheInputAndItsWaitToTheAccount() throws IOException {
        write(INPUT, "mine");
        tinsel(SUBMIT + 9);
        write(INPUT, "theirs");
        tinsel(SUBMIT + 9);
        tinsel("submit 2022/2 --part 1 --yes --force --answer 9");
        assertThat(said).contains("wait");
        assertThat(site.requests).hasSize(1);
        useToken("beef");
        tinsel(SUBMIT + 9);
        assertThat(site.requests).hasSize(2);
        now = now.plusSeconds(100);
        write(INPUT, "mine");
        tinsel(SUBMIT + 9);
        assertThat(said).contains("already said").doesNotContain("--force");
        assertThat(folder.resolve("tinsel-submissions.txt")).content().doesNotContain(StandInSite.TOKEN);
    }

    @Test
    void someoneElsesAnswerCanBeSentOnceTheTokenIsTheirs() throws IOException {
        write(INPUT, "theirs");
        site.override = exchange -> StandInSite.send(
                exchange,
                200,
                "<article>That's not the right answer; your answer is too low. Curiously, it's the right answer for someone else.</article>");
        tinsel(SUBMIT + 3);
        site.override = null;
        assertThat(tinsel(SUBMIT + 3)).isEqualTo(1);
        assertThat(said).contains("Not sent", "--force");
        useToken("beef");
        assertThat(tinsel(SUBMIT + 3)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"wrong, 3", "too-high, 2", "too-low, 4", "right, 26"})
    void anOldRecordBlocksAnAnswerUntilItIsOverridden(String kind, String earlier) throws IOException {
        write(INPUT, "mine");
        write("tinsel-submissions.txt", "tinsel-submissions 1\n2022/1 1 " + kind + " \"" + earlier + "\"\n");
        assertThat(tinsel(SUBMIT + 3)).isEqualTo(1);
        assertThat(said).contains("Not sent", "--force");
        assertThat(known(1, "mine")).isNull();
        assertThat(tinsel(SUBMIT + "3 --force")).isZero();
        assertThat(tinsel(SUBMIT + 3)).isZero();
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void anOldRecordNeverOverwritesAKnownAnswer() throws IOException {
        write(INPUT, "theirs");
        accept(1, "theirs", "8");
        write("tinsel-submissions.txt", "tinsel-submissions 1\n2022/1 1 right \"3\"\n");
        site.partsSolved = 1;
        assertThat(Stream.of("3", "8", "8 --force", "3 --force", "3").map(answer -> tinsel(SUBMIT + answer)))
                .containsExactly(0, 1, 1, 0, 0);
        assertThat(known(1, "theirs")).isEqualTo("8");
    }

    @Test
    void part1sAnswerForPart2GetsAWarningBeforeTheQuestion() {
        tinsel(SUBMIT + 3);
        assertThat(tinsel("submit 2022/1 --part 2 --answer 3")).isEqualTo(1);
        assertThat(said).containsSubsequence("3 is also the answer to part 1", "Submit 3 for 2022/1 part 2?");
        tinsel("submit 2022/1 --part 2 --answer 4");
        assertThat(said).doesNotContain("warning");
    }

    @Test
    void a500IsNotBlamedOnTheToken() {
        site.override = exchange -> StandInSite.send(exchange, 500, "Internal Server Error");
        assertThat(tinsel(SUBMIT + 3)).isEqualTo(2);
        assertThat(said).contains("Internal Server Error").doesNotContain("token");
    }

    private void useToken(String token) {
        site.token = token;
        variables.put("AOC_SESSION", token);
    }
}
