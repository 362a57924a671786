package dev.tinsel.runner.watch.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.ExampleResults;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Screen;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WatchScreenTest {
    private static final String LONG_ANSWER = "ab,cd,".repeat(7) + "ef";
    private static final Plugin PLUGIN = new Plugin(
            new PuzzleRef(new PluginJar("Day01.java", "", List.of()), "Day01"),
            CodeDigest.NONE,
            new Day(2022, 1),
            "A Rather Long Title",
            "Day01.java",
            null,
            false,
            "",
            List.of());
    private static final Catalog CATALOG = Catalog.of(PLUGIN);

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(printed, true, UTF_8);
    private final Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out, false, false, 80);
    private final List<Integer> keys = new ArrayList<>();
    private final WatchScreen screen = new WatchScreen(terminal, Clock.systemUTC(), keys::add);

    private static Attempt attempt(String input, String first, String second) {
        return attempt(input, Attempt.Kind.OWN, solved(1, first), solved(2, second));
    }

    /** Parsing has taken 2 ms. */
    private static Attempt attempt(String input, Attempt.Kind kind, Result... results) {
        return new Attempt(
                PLUGIN,
                input,
                kind,
                InputSnapshot.NONE,
                2_000_000,
                true,
                List.of(results),
                null,
                false,
                ExampleResults.NONE,
                List.of());
    }

    private static Result solved(int part, String answer) {
        return Result.of(new Event.Solved(part, Answer.of(answer), 1_000_000, 0));
    }

    private void print(String text) {
        screen.relayed(List.of(Style.PLAIN.of(text)));
    }

    private List<String> draw(int columns, int rows) {
        List<Line> lines = screen.draw(columns, rows);
        assertThat(lines).hasSize(rows).allMatch(line -> line.width() <= columns);
        return lines.stream()
                .map(line -> line.pieces().stream().map(Styled::text).collect(Collectors.joining()))
                .toList();
    }

    @Test
    void itFitsAnySizeAndKeepsAnAnswerWholeWhereALineHasRoom() {
        screen.round(CATALOG).attempted(attempt("inputs/2022/01.txt", "1", LONG_ANSWER));
        screen.noted("A note of several words. ".repeat(3));
        print("wide 漢字\tand a bell \007\n".repeat(50) + "x".repeat(300) + "\nthe end");

        for (int columns = 2; columns <= 100; columns += 3) {
            for (int rows = 1; rows <= 24; rows++) {
                assertThat(draw(columns, rows)).noneMatch(line -> line.contains("\007"));
            }
            if (columns >= LONG_ANSWER.length()) {
                assertThat(draw(columns, 24))
                        .anyMatch(line -> line.contains(LONG_ANSWER))
                        .contains("the end");
            }
        }
    }

    @Test
    void aPartsTimeIncludesTheConstructorAndNoLegendStands() {
        screen.round(CATALOG).attempted(attempt("inputs/2022/01.txt", "1", "2"));
        assertThat(draw(100, 24))
                .doesNotContain(Cells.WARMED_UP_LEGEND)
                .filteredOn(line -> line.endsWith(" 3.00 ms"))
                .hasSize(2);
    }

    @Test
    void theRealAnswersAreTheLastRowsToGo() {
        RunListener round = screen.round(CATALOG);
        for (String example : List.of("examples/2022/01.txt", "examples/2022/01-2.txt")) {
            round.attempted(attempt(example, Attempt.Kind.EXAMPLE, solved(1, "1"), solved(2, "2")));
        }
        round.attempted(attempt("inputs/2022/01.txt", "111", "222"));
        round.warned("Odd.\n".repeat(9));
        screen.noted("A note.");
        print("noise\n".repeat(99));
        screen.show(new WatchView.Footer(0, "Part 1 is ready.", false, "A wait.", "s submit"));
        for (int rows = 3; rows <= 24; rows++) {
            assertThat(String.join("\n", draw(80, rows))).contains("Part 1 ", " 111", "Part 2 ", " 222", "is ready");
        }
        assertThat(draw(80, 24)).filteredOn(line -> line.contains("examples/")).hasSize(4);
    }

    @Test
    void aFailingGuessTakesOneLineAndThePagerSaysWhy() {
        Failure failure = Failure.of(Failure.Kind.FAILED, "It threw.");
        Result guess = new Result(1, Status.FAILED, null, null, "7", failure, true);
        screen.round(CATALOG).attempted(attempt("examples/2022/01.txt", Attempt.Kind.EXAMPLE, guess));
        assertThat(draw(80, 24))
                .noneMatch(line -> line.contains("It threw"))
                .filteredOn(line -> line.contains("examples/"))
                .singleElement()
                .asString()
                .contains("only a guess");
        screen.press('o');
        assertThat(draw(80, 24)).anyMatch(line -> line.contains("It threw"));
    }

    @Test
    void outputStandsUnderItsLabelAndAReturnWritesItsLineAgain() {
        screen.labelled("Output of the example");
        print("old\n".repeat(50) + "no line end");
        screen.labelled("Output of the input");
        print("10%\r20%\r");
        print("done\r");
        print("\nlast\r");
        assertThat(draw(80, 12))
                .anyMatch(line -> line.startsWith("Output of the example (the end of 53 lines"))
                .containsSequence("old", "no line end", "Output of the input", "done", "last");
    }

    @Test
    void aRefusalIsANoteAndLeavesTheVerdict() {
        screen.printed(List.of(Style.BAD.of("7 is wrong.")));
        screen.printed(List.of(Style.NOTABLE.of("Not sent.")));
        assertThat(draw(80, 24)).contains("7 is wrong.", "Not sent.");
        screen.press(' ');
        assertThat(draw(80, 24)).contains("7 is wrong.").doesNotContain("Not sent.");
    }

    @Test
    void aLongErrorLeavesTheVerdictAndThePagerHasAllOfIt() {
        screen.printed(List.of(Style.GOOD.of("7 is the right answer.")));
        screen.failed(new UserError("line\n".repeat(100) + "last"));
        assertThat(draw(80, 24)).contains("7 is the right answer.").doesNotContain("last");

        screen.press('o');
        draw(80, 24);
        screen.press(Screen.END);

        assertThat(draw(80, 24)).contains("last");
    }

    @Test
    void aYesCountsOnlyOnceItsQuestionHasBeenDrawn() {
        screen.show(new WatchView.Footer(0, "Submit 7?", true, "", ""));
        screen.press('y');
        assertThat(keys).isEmpty();

        draw(80, 24);
        screen.press('y');
        screen.press('y');

        assertThat(keys).containsExactly((int) 'y');
    }

    @Test
    void aYesThatComesTooLateLeavesTheNoteThatSaysWhy() {
        screen.show(new WatchView.Footer(0, "Submit 7?", true, "", ""));
        draw(80, 24);
        screen.noted("Withdrawn.");

        screen.press('y');

        assertThat(draw(80, 24)).contains("Withdrawn.");
    }

    @Test
    void aTableFitsAndALongAnswerWidensNoOtherRow() {
        List<Attempt> attempts = List.of(
                attempt("inputs/of/a/good/friend/2022/01.txt", "1", LONG_ANSWER),
                attempt("inputs/2022/01.txt", "123456789012345", "2"));

        RunTable.print(CATALOG, new Report(attempts, List.of(), List.of(), null, false), terminal);

        assertThat(printed.toString(UTF_8).lines())
                .allMatch(line -> line.length() <= 80)
                .anyMatch(line -> line.contains(LONG_ANSWER))
                .anyMatch(line -> line.matches(".*01.txt +123456789012345  2 +4.00 ms"));
    }
}
