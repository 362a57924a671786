package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A day that opens a file which the settings do not name. Its answers belong to that file. */
class OwnInputIT extends InProject {
    @BeforeEach
    void adoptDay() throws IOException {
        dayThatAdds(0);
        shell.write("numbers", "20\n1\n");
        shell.write("tinsel.properties", "sources = src\nsolutions = Day{day}*#?@2020\n");
    }

    private void dayThatAdds(int more) throws IOException {
        main(
                "src/Day1",
                "System.out.println(\"Part 1: \" + (" + more + " + " + SUM.replace("in/1.txt", "numbers") + "));");
    }

    @Test
    void anAnswerIsKnownForTheFileThatWasRead() throws Exception {
        run("--accept");
        assertThat(shell.workspace.resolve(KnownAnswers.FILE))
                .content()
                .contains(AtTheSite.hash("20\n1\n"))
                .doesNotContain(AtTheSite.hash("built in"));

        shell.write("numbers", "30\n1\n");
        assertThat(run("--part=1").column("verified")).containsExactly("solved");

        shell.write("numbers", "20\r\n1");
        assertThat(run("--part=1").column("verified")).containsExactly(true);
        dayThatAdds(1);
        assertThat(run("--part=1").column("status")).containsExactly("wrong");
    }

    @Test
    void watchingASlowDayDoesNotMakeItSeemToMissAFile() throws Exception {
        // The class path of such a day has folders for resources, which this one lacks.
        main("day1/src/Main", "Thread.sleep(1500); System.out.println(5);");
        shell.write("tinsel.properties", "sources = day1/src\nsolutions = *#? from day{day} @2020\n");

        assertThat(run().column("status")).containsOnly("unconfirmed");
    }

    @Test
    void aRecordThatNamesNoFileIsKeptAndIsTiedToTheFileThatGivesIt() throws Exception {
        String older = "2020/01 1 " + AtTheSite.hash("built in") + " \"21\"";
        Path known = shell.write(KnownAnswers.FILE, "tinsel-answers 1\n" + older + "\n");

        shell.write("numbers", "30\n1\n");
        Shell.Run other = run("--part=1");
        assertThat(other.column("verified")).containsExactly("solved");
        assertThat(other.err()).contains("It has 21 for part 1 of 2020/1, but not which file");

        shell.write("numbers", "20\n1\n");
        assertThat(run("--part=1").column("verified")).containsExactly(true);
        assertThat(known).content().contains(older, "2020/01 1 " + AtTheSite.hash("20\n1\n") + " \"21\"");

        dayThatAdds(1);
        assertThat(run("--part=1").column("status")).containsExactly("wrong");
    }
}
