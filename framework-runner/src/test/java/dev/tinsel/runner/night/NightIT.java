package dev.tinsel.runner.night;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.PackagedWorkers;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.Tmux;
import dev.tinsel.runner.testing.WithASite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code tinsel start}. The puzzle is made up: add some numbers, then multiply them. */
class NightIT extends WithASite {
    private static final String DAY = "plugins/2025/Day03.java";
    private static final String SUM = "Arrays.stream(input.numbers()).sum()";
    private static final String PRODUCT = "Arrays.stream(input.numbers()).reduce(1, (a, b) -> a * b)";
    private static final String WRAPS = SUM + " + ((int) " + SUM + " * (1 << 28) < 0 ? 1 : 0)";
    private static final String NOISY = "java.util.stream.IntStream.range(0, 10000).mapToLong(i -> { long sum = " + SUM
            + "; System.out.println(\"...\\r\\033[32mstep\\033[0m \" + i + \" of \" + sum); return sum; }).max().getAsLong()";
    private static final String STUCK =
            "java.util.stream.LongStream.iterate(1, n -> n).filter(n -> n / (" + SUM + " - 7) > 1).findFirst()";
    private static final String THROWS_ON_THE_EXAMPLE = "1700 / (" + SUM + " - 7)";
    private static final String UNWRITTEN = "Answer.noSuchPart()";

    @BeforeEach
    void setUpPuzzle() {
        site.answers = List.of(24L, 504L);
        site.articles = List.of(
                "<h2>--- Day 3: Made Up ---</h2><p>Add <em>all</em> the numbers.</p><p>For example:</p><pre><code>2\n5\n</code></pre><p>These add up to <code><em>7</em></code>.</p>",
                "<h2>--- Part Two ---</h2><p>In the same example, the product is <code><em>10</em></code>.</p>");
        shell.environment.put("HOME", shell.workspace.resolve("home").toString());
        shell.environment.put("XDG_CONFIG_HOME", "");
    }

    @Test
    void aWholeNightRunsInATerminalFromAnEmptyFolderAndNoTokenToTheSecondStar() throws Exception {
        shell.environment.keySet().removeAll(List.of("AOC_SESSION", "TINSEL_CONTACT"));
        setClock("04:58:30");
        try (Tmux terminal = startInTerminal()) {
            logIn(terminal);
            terminal.await("2025/3 unlocks in 1m 30s");
            String template = Files.readString(shell.workspace.resolve(DAY));
            assertThat(site.requests).containsOnly("/settings");

            setClock("05:00:00");
            terminal.await("2025/3 Made Up", "Nothing to submit: part 1 is not written yet");
            assertThat(shell.workspace.resolve("inputs/2025/03.txt")).hasContent(StandInSite.INPUT);
            assertThat(shell.workspace.resolve("examples/2025/03.txt"))
                    .content()
                    .endsWith("part1 = 7?\npart2 =\n---\n2\n5\n");

            read(terminal);
            winFirstStar(terminal, template);
            winSecondStar(terminal, template);

            terminal.press("q");
            assertThat(terminal.await("terminal as before, status 0", "inputs/2025/03.txt 504", "504 is the right"))
                    .doesNotContain(StandInSite.TOKEN, "Exception", "WARNING", "q quit");
        }
        assertThat(site.requests)
                .containsExactly(
                        "/settings",
                        "/settings",
                        "/2025/day/3/input",
                        "/2025/day/3",
                        "/2025/day/3/answer level=1&answer=25",
                        "/2025/day/3/answer level=1&answer=24",
                        "/2025/day/3",
                        "/2025/day/3/answer level=2&answer=504");
        assertThat(shell.tinsel("run", "2025/3", "--json").column("verified")).containsExactly(true, true);
    }

    private static void logIn(Tmux terminal) throws Exception {
        terminal.await("You are not logged in", "Token, or Enter to go on without:");
        terminal.press("0ffa1", "Enter");
        assertThat(terminal.await("Your e-mail or repository address:")).doesNotContain("0ffa1");
        terminal.press("me@example.org", "Enter");
        terminal.await("did not accept that token", "logged in. Token, or Enter");
        terminal.paste(StandInSite.TOKEN + "\n");
    }

    private void read(Tmux terminal) throws Exception {
        terminal.press("p");
        terminal.await("--- Day 3: Made Up ---", "Add all the numbers.", "q back");
        terminal.press("q");
        terminal.await("q quit");

        // Pasted text presses no keys, and Ctrl-L mends the screen.
        terminal.paste("q");
        terminal.scribble("stray words");
        terminal.await("stray words");
        terminal.press("C-l", "b");
        assertThat(terminal.await("Opening", "2025/3 Made Up")).doesNotContain("stray words");
    }

    private void winFirstStar(Tmux terminal, String template) throws Exception {
        // A mended compiler error goes away.
        shell.write(DAY, solved(template, "sum", UNWRITTEN));
        terminal.await("cannot find symbol", "the day does not load");

        // A guess that fails holds nothing back, but a save withdraws the offer.
        shell.write(DAY, solved(template, THROWS_ON_THE_EXAMPLE, UNWRITTEN));
        assertThat(terminal.await("Part 1 is 100", "failed (only a guess", "d drop guess"))
                .doesNotContain("symbol", "Exception");
        terminal.press("s");
        terminal.await("Submit 100 for 2025/3 part 1?");
        shell.write(DAY, solved(template, WRAPS, UNWRITTEN));
        terminal.press("y");
        terminal.await("Withdrawn");

        // The overflow passes the example, and the question repeats its warning.
        String overflow = "int overflow at Day03.java:";
        terminal.await("Part 1 is 25", "7 (right)", overflow, ": 24 * 268435456");
        terminal.press("s");
        assertThat(terminal.await("Submit 25 for 2025/3 part 1?").split(overflow))
                .hasSize(3);
        terminal.press("y");
        terminal.await("25 is wrong: too high", "The site takes the next answer in 1m 0s");

        // A flood of output moves nothing, and its end shows.
        shell.write(DAY, solved(template, NOISY, UNWRITTEN));
        terminal.await(
                "Part 1 is 24",
                "25 is wrong",
                "Output of inputs/2025/03.txt, part 1",
                "of 20000 lines",
                "step 9998 of 24 step 9999 of 24");
        terminal.press("o");
        terminal.await("Output of examples/2025/03.txt, part 1 step 0 of 7", "q back");
        terminal.press("End");
        terminal.await("step 9999 of 24", "q back");
        terminal.press("q");

        // An answer is held during the wait, unless a save comes first.
        String held = "24 will be sent when the wait is over";
        submit(terminal, "Submit 24 for 2025/3 part 1? It goes when the wait is over.", held);
        shell.write(DAY, solved(template, SUM, UNWRITTEN));
        terminal.await("Withdrawn", "Part 1 is 24");
        submit(terminal, "Submit 24 for 2025/3 part 1?", held);
        assertThat(site.partsSolved).isZero();
        setClock("05:01:01");
        assertThat(terminal.await(
                        "part2 = 10?",
                        "Part 2 is open",
                        "part 2 is not written yet",
                        "24 is the right answer",
                        "not run again"))
                .doesNotContain("wait", "Wait");
        terminal.press("p");
        terminal.await("--- Part Two ---", "the product is 10.");
        terminal.press("p");
    }

    private void winSecondStar(Tmux terminal, String template) throws Exception {
        // The example's failure shows while the input still runs, and so does the line that it is stuck in.
        shell.write(DAY, solved(template, SUM, STUCK));
        terminal.await("failed (only a guess", "running", "% at Day03.java:");

        shell.write(DAY, solved(template, SUM, SUM));
        terminal.await("Part 2 is 24");
        terminal.press("s");
        terminal.await("Submit 24 for 2025/3 part 2?", "also the answer to part 1");
        terminal.press("Enter");
        terminal.await("Not sent.");

        shell.write(DAY, solved(template, SUM, PRODUCT));
        terminal.await("Part 2 is 504", "10 (right)");
        terminal.resize(40, 16);
        terminal.await("Part 1 ★", "Part 2 is 504", "q quit");
        terminal.resize(60, 4);
        assertThat(terminal.await("Part 1 ★ inputs", "Part 2 inputs/2025/03.txt 504", "Part 2 is 504"))
                .doesNotContain("examples");
        terminal.resize(80, 24);
        terminal.press("C-z");
        terminal.await("Stopped");
        terminal.press("fg", "Enter");
        terminal.await("Part 2 is 504", "q quit");
        submit(terminal, "Submit 504 for 2025/3 part 2?", "504 is the right answer");
        terminal.await("2025/3 has both stars");
    }

    @Test
    void withoutATokenItGoesOnAndTakesOneThatComesLater() throws Exception {
        shell.environment.remove("AOC_SESSION");
        shell.environment.remove("TINSEL_CONTACT");
        shell.write(DAY, day(SUM, UNWRITTEN));
        setClock("12:00:00");
        try (Tmux terminal = startInTerminal()) {
            terminal.await("Enter to go on without:");
            terminal.press("0ff", "C-c");
            terminal.await("terminal as before, status 130");
            terminal.press("clear; echo again; sh night.sh", "Enter");
            terminal.await("again 2025/3", "Enter to go on without:");
            terminal.press("Enter");
            terminal.await("Save your input as inputs/2025/03.txt");
            terminal.await("Nothing to submit: there is no input yet");
            shell.write("inputs/2025/03.txt", StandInSite.INPUT);
            terminal.await("Part 1 is 24");
            terminal.press("s");
            terminal.await("error: There is no session token");

            shell.write("home/.config/aocd/token", "0ff");
            shell.write("tinsel.properties", "contact = me@example.org");
            terminal.press("f");
            terminal.await("did not accept the session token");
            shell.write("home/.config/aocd/token", StandInSite.TOKEN);
            terminal.press("f");
            terminal.await("7 (right)");
            terminal.await("Part 1 is 24");

            terminal.press("s");
            terminal.await("Submit 24 for 2025/3 part 1?");
            terminal.press("n");
            terminal.await("Not sent.");
            terminal.press("C-c");
            terminal.await("terminal as before, status 130", "inputs/2025/03.txt 24");
        }
        assertThat(site.requests).containsExactly("/2025/day/3", "/2025/day/3");
    }

    @Test
    void offATerminalAKeyIsALineAndAGuessThatHangsIsGivenUp() throws Exception {
        shell.write(
                DAY,
                day("hang(" + SUM + ")", "hang(7)")
                        .replaceFirst("\\{", "{ long hang(long n) { while (n == 7) {} return n; }"));
        try (Shell.Background night = shell.start("start", "2025", "3")) {
            night.await("Part 1 of 2025/3 on inputs/2025/03.txt: 24");
            type(night, "some\nyarn\ns\nyarn\n");
            night.await("Not sent.");
            type(night, "s\r\n");
            night.await("Submit 24 for 2025/3 part 1?");
            type(night, "yes\n");
            night.await("24 is the right answer");
        }
    }

    @Test
    void aBundledPuzzleIsNotTheUsersAndTheirOwnExampleHoldsBackTheInput() throws Exception {
        String example = "part1 = 1\n---\n1\n";
        shell.write("examples/2022/24.txt", example);
        try (Shell.Background night = shell.start("start", "2022/24")) {
            night.process().getOutputStream().close();
            assertThat(night.await("Wrote")).isEqualTo("Wrote plugins/2022/Day24.java.");
            night.await("part 1 is not written yet");
            shell.write("plugins/2022/Day24.java", day("2", UNWRITTEN).replace("Day03", "Day24"));
            night.await("part 1 has not passed its examples");
            shell.write("plugins/2022/Day24.java", day(SUM, UNWRITTEN).replace("Day03", "Day24"));
            assertThat(night.await("Part 1 is 24")).contains("tinsel submit 2022/24 --part 1");
        }
        assertThat(shell.workspace.resolve("examples/2022/24.txt")).hasContent(example);
    }

    @Test
    void aDayThatIsThereUnderAnotherNameIsNotWrittenAgain() throws Exception {
        shell.write("plugins/Year2025Day03.java", day(SUM, PRODUCT).replace("Day03", "Year2025Day03"));
        site.partsSolved = 1;
        try (Conversation night = shell.converse("start", "2025/3")) {
            night.await("Part 2 is 504");
        }
        assertThat(shell.workspace.resolve(DAY)).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"03:59:00, 2025/2 saved as", "04:01:00, 2025/3 unlocks in 59m"})
    void withoutADayItIsTodaysUntilTheLastHour(String time, String expected) throws Exception {
        setClock(time);
        try (Tmux terminal = startInTerminal()) {
            terminal.await(expected);
            terminal.press("C-c");
            assertThat(terminal.await("terminal as before, status 130")).doesNotContain("Exception");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025/13", "2014/1", "2022", "24"})
    void whatIsNoOneDayIsRefusedBeforeAnythingIsWritten(String name) throws Exception {
        assertThat(shell.tinsel("start", name).status()).isEqualTo(2);
        assertThat(shell.workspace).isEmptyDirectory();
    }

    private static String day(String part1, String part2) {
        return "import dev.tinsel.api.*; import java.util.*; class Day03 { Object part1(Input input) { return " + part1
                + "; } Object part2(Input input) { return " + part2 + "; } }";
    }

    private static String solved(String template, String part1, String part2) {
        String[] around = template.split(Pattern.quote(UNWRITTEN), -1);
        return around[0] + part1 + around[1] + part2 + around[2];
    }

    private static void submit(Tmux terminal, String question, String verdict) throws Exception {
        terminal.press("s");
        terminal.await(question);
        terminal.press("y");
        terminal.await(verdict);
    }

    private static void type(Shell.Background night, String text) throws IOException {
        night.process().getOutputStream().write(text.getBytes(UTF_8));
        night.process().getOutputStream().flush();
    }

    private void setClock(String time) throws IOException {
        Files.move(
                shell.write("next time", "2025-12-03T" + time + "Z"),
                shell.workspace.resolve("time"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    /** The script outlives a Ctrl-C, to see what became of the terminal's settings. */
    private Tmux startInTerminal() throws Exception {
        assumeTrue(Tmux.isInstalled() || Boolean.getBoolean("tmux.required"), "needs tmux");
        shell.environment.put(
                "CLASSPATH",
                Shell.PACKAGE.resolve("lib/framework-runner.jar") + ":"
                        + Path.of("target/test-classes").toAbsolutePath());
        shell.environment.put("ARCHIVE", PackagedWorkers.archive());
        shell.environment.put("LC_ALL", "C.UTF-8");
        // No test may start a real browser.
        for (String opener : List.of("bin/xdg-open", "bin/open")) {
            shell.write(opener, "#!/bin/sh\n").toFile().setExecutable(true);
        }
        shell.write("night.sh", """
                PATH=$PWD/bin:$PATH
        trap : INT
        before=$(stty -g)
        "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED \\
            -Dtinsel.archive="$ARCHIVE" -Dtinsel.terminals=out,err -Dclock=time \\
            dev.tinsel.runner.app.SetClockMain start
        status=$?
        [ "$(stty -g)" = "$before" ] && echo "terminal as before, status $status"
        """);
        Tmux terminal = new Tmux(shell);
        terminal.press("sh night.sh", "Enter");
        return terminal;
    }
}
