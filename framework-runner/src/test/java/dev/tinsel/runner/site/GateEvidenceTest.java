package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.WithASite;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate heeds the examples, part 1 and the site's earlier verdicts, on each way in. */
class GateEvidenceTest extends WithASite {
    private static final String EXAMPLE = "examples/2022/01.txt";
    private static final String RIGHT = "in.numbers()[0]";

    @BeforeEach
    void setUpPuzzle() throws IOException {
        site.answers = List.of(6L, 60L);
        shell.write("inputs/2022/01.txt", "6");
    }

    private void day(String members, String part1, String part2) throws IOException {
        shell.write("plugins/2022/Day01.java", """
                import dev.tinsel.api.*;
                class Day01 { %s Object part1(Input in) { return %s; } Object part2(Input in) { return %s; } }
                """.formatted(members, part1, part2));
    }

    private String tinsel(String args) throws Exception {
        Shell.Run run = shell.tinsel(args.split(" "));
        return run.out() + run.err();
    }

    private Collection<String> known() {
        return new KnownAnswers(new Workspace(shell.workspace)).read().values();
    }

    @Test
    void codeThatFailsAFirmExampleSendsOnlyIfForced() throws Exception {
        day("", RIGHT + " + 1", "2");
        shell.write(EXAMPLE, "part1 = 9\n---\n9");
        assertThat(tinsel("submit 2022/1 --part=1 --yes"))
                .contains("10 (wrong, expected 9)", "fails " + EXAMPLE, "--force");
        assertThat(site.requests).isEmpty();

        tinsel("submit 2022/1 --part=1 --yes --force");
        assertThat(site.requests).containsExactly("/2022/day/1/answer level=1&answer=7");
    }

    @Test
    void aRivalThatFailsTheExampleDoesNotAbstain() throws Exception {
        day("", RIGHT, "2");
        shell.write("plugins/Year2022Day01.java", "class Year2022Day01 { int part1(String in) { return 6; } }");
        shell.write(EXAMPLE, "part1 = 9\n---\n9");
        assertThat(tinsel("submit 2022/1 --part=1 --yes")).contains("Not sent: part 1 of Year2022Day01.java fails");
        assertThat(site.requests).isEmpty();
    }

    @Test
    void neitherAGuessNorTheOtherPartsExampleHoldsAnAnswerBack() throws Exception {
        day("", RIGHT, "2");
        shell.write(EXAMPLE, "part1 = 1?\npart2 = 90\n---\n9");
        assertThat(tinsel("submit 2022/1 --part=1 --yes")).contains("6 is the right answer");
    }

    @Test
    void anExampleThatCannotBeReadIsNamedBeforeTheQuestion() throws Exception {
        day("", RIGHT, "2");
        shell.write(EXAMPLE, "part1 = 9\n9");
        assertThat(tinsel("submit 2022/1 --part=1")).containsSubsequence(EXAMPLE, "reads like a head", "Submit 6");
    }

    @Test
    void anExamplesAnswerAndAnOverflowGetWarnings() throws Exception {
        day("", "9 + 0 * ((int) " + RIGHT + " * Integer.MAX_VALUE)", "2");
        shell.write(EXAMPLE, "9");
        String warning = "9 is also the answer for " + EXAMPLE;
        assertThat(tinsel("submit 2022/1 --part=1")).containsSubsequence("int overflow", warning, "Submit 9");
        shell.write(EXAMPLE, "part1 = 9?\n---\n9");
        assertThat(tinsel("submit 2022/1 --part=1")).containsOnlyOnce(warning);
        assertThat(tinsel("submit 2022/1 --part=1 --answer=9")).containsSubsequence(warning, "Submit 9");
    }

    @ParameterizedTest
    @CsvSource({"wrong, 7, said that 7 is wrong", "too-high, 5, too high", "too-low, 8, too low", "right, 6, accepted 6"
    })
    void whatTheSiteHasRuledOutIsNeverRecordedNorItsPart2(String verdict, String earlier, String reason)
            throws Exception {
        day("", "7", "70");
        shell.write(
                "tinsel-submissions.txt",
                "tinsel-submissions 2\n2022/1 1 %s %s - \"%s\"\n".formatted(verdict, AtTheSite.hash("6"), earlier));
        for (String flags : List.of("", " --replace", " --part=1 --expect=7", " --part=2")) {
            assertThat(tinsel("run 2022/1 --accept" + flags)).contains("Not recorded", reason);
        }
        assertThat(known()).isEmpty();
    }

    @Test
    void aVerdictThatNamesNoInputSparesAFriendsInput() throws Exception {
        day("", RIGHT, "2");
        shell.write("tinsel-submissions.txt", "tinsel-submissions 1\n2022/1 1 too-high \"5\"\n");
        shell.write("friend.txt", "8");
        assertThat(tinsel("run 2022/1 --part=1 --accept")).contains("too high");
        tinsel("run 2022/1 --part=1 --accept --input=friend.txt");
        assertThat(known()).containsExactly("8");
    }

    @Test
    void aFetchedAnswerIsNotReplacedByAccept() throws Exception {
        site.partsSolved = 1;
        day("", "7", "70");
        tinsel("fetch 2022/1 --answers");
        assertThat(tinsel("run 2022/1 --accept --replace")).contains("the site has already accepted 6");
        assertThat(known()).containsExactly("6");
    }

    @Test
    void part2WaitsForAFailedPart1OnlyIfItMayNeedItsWork() throws Exception {
        site.partsSolved = 1;
        day("static long total;", "(total = 3) / 0", "10 * total");
        for (String command : List.of(
                "run 2022/1 --accept", "run 2022/1 --accept --part=2 --expect=30", "submit 2022/1 --part=2 --yes")) {
            assertThat(tinsel(command)).contains("part 1 did not finish");
        }
        assertThat(known()).isEmpty();
        assertThat(site.requests).isEmpty();
        assertThat(tinsel("submit 2022/1 --part=2 --force")).containsSubsequence("Part 1 did not finish", "Submit 30");

        day("", "1 / 0", "10 * " + RIGHT);
        tinsel("run 2022/1 --accept");
        assertThat(known()).containsExactly("60");
        assertThat(tinsel("submit 2022/1 --part=2 --yes")).contains("60 is the right answer");
    }

    @Test
    void part2WaitsWhilePart1ContradictsItsKnownAnswer() throws Exception {
        day("", RIGHT, "70");
        tinsel("run 2022/1 --part=1 --accept");
        day("", "7", "70");
        for (String command : List.of(
                "run 2022/1 --accept", "run 2022/1 --accept --replace --part=2", "submit 2022/1 --part=2 --yes")) {
            assertThat(tinsel(command)).contains("part 1 does not give its known answer");
        }
        assertThat(known()).containsExactly("6");
        assertThat(site.requests).isEmpty();
        tinsel("run 2022/1 --accept --replace");
        assertThat(known()).containsExactly("7", "70");
    }

    @Test
    void spaceAroundAnAnswerCountsNowhere() throws Exception {
        day("", RIGHT + " + \"\\n\"", "\" \" + 10 * " + RIGHT + " + \" \"");
        shell.write(
                "plugins/Year2022Day01.java",
                "class Year2022Day01 { int part1(String in) { return Integer.parseInt(in); } }");
        shell.write(EXAMPLE, "part1 = 9\npart2 = \"90 \"\n---\n9");
        assertThat(shell.tinsel("run", "2022/1", "--part=1", "--expect= 6 ", "--accept")
                        .status())
                .isZero();
        assertThat(tinsel("submit 2022/1 --part=1 --yes") + tinsel("submit 2022/1 --part=2 --yes"))
                .contains("6 is the right", "60 is the right");
        assertThat(site.requests)
                .containsExactly("/2022/day/1/answer level=1&answer=6", "/2022/day/1/answer level=2&answer=60");
        assertThat(shell.workspace.resolve(KnownAnswers.FILE)).content().contains("\"6\"", "\"60\"");

        shell.write(
                KnownAnswers.FILE,
                "tinsel-answers 1\n2022/01 1 %1$s \"6\\n\"\n2022/01 2 %1$s \" 60 \"\n".formatted(AtTheSite.hash("6")));
        Shell.Run run = shell.tinsel("run", "2022/1", "--source=2022/Day01.java", "--json");
        assertThat(run.answers()).containsExactly("6", "60");
        assertThat(run.column("verified")).containsExactly(true, true);
    }
}
