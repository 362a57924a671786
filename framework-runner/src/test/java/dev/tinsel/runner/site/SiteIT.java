package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.WithASite;
import org.junit.jupiter.api.Test;

class SiteIT extends WithASite {
    @Test
    void anEmptyFolderGetsFromNewToAVerifiedDay() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        shell.tinsel("new", "2021/5", "Vents");
        assertThat(shell.tinsel("submit", "vents", "--part=1", "--yes").err()).contains("sample");
        Shell.Run fetch = shell.tinsel("fetch", "vents", "--verbose");
        assertThat(shell.piped("n\n", "submit", "vents", "--part=1").status()).isEqualTo(1);
        Shell.Run submit = shell.piped("y\n", "submit", "vents", "--part=1", "--verbose");
        assertThat(submit.out()).contains("3 is the right answer");
        assertThat(submit.status()).isZero();
        assertThat(shell.tinsel("run", "vents").out()).containsPattern("inputs/2021/05.txt +3 \\(right\\)");
        assertThat(site.requests).containsExactly("/2021/day/5/input", "/2021/day/5/answer level=1&answer=3");
        assertThat(fetch.err() + submit.err()).contains("answered 200").doesNotContain(StandInSite.TOKEN);
    }

    @Test
    void runFetchesWhatIsMissingAndNothingDoubtfulIsSubmitted() throws Exception {
        Jars.drop(shell, Jars.answering("Ada", 1, "input.numbers()[0]"));
        Jars.drop(shell, Jars.answering("Art", 1, "\"#.\\n.#\""));
        assertThat(shell.tinsel("run", "2015/1", "--source=Ada", "--fetch", "--json")
                        .column("answer"))
                .containsExactly("7", "2");
        assertThat(shell.tinsel("submit", "2015/1", "--part=1", "--yes").err()).contains("disagree");
        assertThat(shell.tinsel("submit", "2015/1", "--part=1", "--yes", "--source=Art")
                        .err())
                .contains("several lines");
        assertThat(site.requests).containsExactly("/2015/day/1/input");
    }

    @Test
    void aPartWithoutAnAnswerIsRefusedForItsOwnReason() throws Exception {
        shell.write("inputs/2022/01.txt", "x");
        shell.write("plugins/2022/Day01.java", "class Day01 { int part1(String s) { return Integer.parseInt(s); } }");
        assertThat(shell.tinsel("submit", "2022/1", "--part=1", "--yes").err())
                .contains("NumberFormatException", "Not sent: part 1 of 2022/Day01.java failed")
                .doesNotContain("disagree");
        assertThat(shell.tinsel("submit", "2022/1", "--part=2", "--yes").err())
                .contains("Not sent: part 2 is not written yet");
        shell.write(
                "plugins/2022/Day01.java",
                "class Day01 { int part1(String s) { return 5; } int part2(String s) { return 5; } }");
        assertThat(shell.tinsel("submit", "2022/1", "--part=2").err()).contains("5 is also the answer to part 1");
        assertThat(site.requests).isEmpty();
    }

    @Test
    void aDeadTokenIsSentOnceHoweverManyDaysAndSavesFollow() throws Exception {
        site.token = "another";
        shell.write("plugins/2021/Day01.java", "class Day01 { int part1(String s) { return 1; } }");
        shell.write("plugins/2021/Day02.java", "class Day02 { int part1(String s) { return 1; } }");
        try (Conversation watch = shell.converse("run", "2021", "--fetch", "--watch")) {
            watch.await("Not fetched");
            shell.write("plugins/2021/Day02.java", "class Day02 { int part1(String s) { return 22; } }");
            watch.await("did not accept");
        }
        assertThat(site.requests).hasSize(1);
    }
}
