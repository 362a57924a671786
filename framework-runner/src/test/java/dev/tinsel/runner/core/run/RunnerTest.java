package dev.tinsel.runner.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.testing.FakeHost;
import dev.tinsel.runner.testing.OnFakeHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class RunnerTest extends OnFakeHost {
    private static final String PICTURE = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";

    @Test
    void anAnswerIsOutWhileTheNextPartRuns() throws IOException {
        plugin("a.jar", 2020, 1, "First").part(2, input -> Answer.of(out().contains(": in1\n") ? "seen" : "hidden"));
        tinsel("run first");
        assertThat(out())
                .containsPattern("2020/1 First +inputs/2020/01.txt +in1 +seen +1.00 µs +10.0 µs +20.0 µs +31.0 µs");
    }

    @Test
    void aCancelledRunReportsWhatWasFinished() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        plugin("b.jar", 2020, 2, "Second").part(2, input -> {
            throw new CancellationException();
        });
        plugin("c.jar", 2020, 3, "Third");
        assertThat(tinsel("run --json")).isEqualTo(130);
        assertThat(column("answer")).containsExactly("in1", "no-such-part", "in2");
    }

    @Test
    void aPartThatFailsCostsOnlyItself() throws IOException {
        plugin("a.jar", 2020, 1, "First").part(2, Answer::of).part(1, input -> {
            throw new PluginException("boom");
        });
        assertThat(tinsel("run --json")).isEqualTo(1);
        assertThat(column("answer")).containsExactly("failed", "in1");
    }

    @Test
    void aTimeOutCountsInEveryTotalAsALowerBound() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        plugin("b.jar", 2020, 2, "Second").part(2, input -> {
            throw new PluginException(Failure.timeout("Part 2", 40_000, List.of()));
        });
        tinsel("run");
        assertThat(out()).containsPattern("Second .* >40.0 s\n").containsPattern("\nTotal +>40.0 s");
        for (String command : List.of("run --markdown", "bench --markdown")) {
            tinsel(command);
            assertThat(out()).as(command).containsPattern("Total 2020 [ |]+>40.0 s");
        }
    }

    @Test
    void aFlagThatIsSwitchedOffDoesNothing() throws IOException {
        FakeHost.Script day = plugin("a.jar", 2020, 1, "First");
        tinsel("run --accept=false");
        assertThat(workspace.resolve("tinsel-answers.txt")).doesNotExist();
        tinsel("run --accept=true");
        day.part(1, input -> Answer.of("other"));
        assertThat(tinsel("run --accept --replace=false")).isEqualTo(1);
        assertThat(workspace.resolve("tinsel-answers.txt"))
                .content()
                .contains("in1")
                .doesNotContain("other");
    }

    @Test
    void aSampleIsNeitherRecordedNorCounted() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        plugin("b.jar", 2020, 2, "Second");
        plugin("c.jar", 2020, 3, "Third").sample = "made up";
        Files.delete(workspace.resolve("inputs/2020/03.txt"));
        tinsel("run --accept");
        assertThat(out()).containsPattern("\nTotal +62.0 µs").contains("in2 (right)", "made up");
        assertThat(workspace.resolve("tinsel-answers.txt")).content().doesNotContain("made up");
    }

    @Test
    void markdownHasStarsTimesAndLinksButNoAnswers() throws IOException {
        plugin("a b.jar", 2020, 1, "First").part(2, Answer::of);
        tinsel("run --accept --part 1");
        tinsel("run --markdown");
        assertThat(out())
                .contains("| [2020/1 First](plugins/a%20b.jar) | ⭐☆ | 1.00 µs | 10.0 µs | 20.0 µs | 31.0 µs |")
                .containsPattern("Total 2020 [ |]+31.0 µs")
                .doesNotContain("in1");
    }

    @Test
    void aPictureIsItsLettersToExpectAndToKnownAnswers() throws IOException {
        plugin("a.jar", 2020, 1, "First").part(1, input -> Answer.of(PICTURE));
        assertThat(tinsel("run --part 1 --expect HI --accept --json")).isZero();
        assertThat(column("letters")).containsExactly("HI");
        assertThat(column("answer")).containsExactly(PICTURE);
        assertThat(tinsel("run --part 1 --expect HE")).isEqualTo(1);
        assertThat(out()).contains("HI (wrong, expected HE)", PICTURE);

        Path known = workspace.resolve("tinsel-answers.txt");
        assertThat(known).content().contains("\"HI\"");
        Files.writeString(known, Files.readString(known).replace("HI", PICTURE.replace("\n", "\\n")));
        assertThat(tinsel("run --accept")).isZero();
        assertThat(out() + err()).contains("HI (right)").doesNotContain("Kept");
    }

    @Test
    void exampleFilesAreCheckedShownOrSkippedByTheirHeads() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        write("examples/2020/01.txt", "part1 = x\npart2 = not written\n---\nx\n");
        write("examples/2020/01-bare.txt", "shown\n");
        write("examples/2020/01-empty.txt", "part1 =\n---\n");
        write("examples/2020/01-guess.txt", "part1 = 5?\n---\ny\n");
        write("examples/2020/11.txt", "another day's");
        assertThat(tinsel("run --examples --json")).isZero();
        assertThat(column("answer")).containsExactly("x", "no-such-part", "shown", "no-such-part", "y");
        assertThat(column("verified")).containsExactly(true, "no-such-part", "solved", "no-such-part", "solved");
        assertThat(column("guess")).endsWith("5");

        write("examples/2020/01-guess.txt", "part1 = 5\n---\ny\n");
        assertThat(tinsel("run --examples")).isEqualTo(1);
        assertThat(out()).contains("y (wrong, expected 5)");
    }

    @Test
    void aFaultInAnExampleIsPlacedInItsFile() throws IOException {
        plugin("a.jar", 2020, 1, "First").part(1, input -> {
            throw new PluginException(
                    new Failure(Failure.Kind.BAD_INPUT, "No.", List.of(), new Failure.Place(1, 1, input, 0)));
        });
        write("examples/2020/01.txt", "part1 = 1\n---\nx\n");
        assertThat(tinsel("run --examples")).isEqualTo(2);
        assertThat(err()).contains("examples/2020/01.txt:3:1: No.");
    }
}
