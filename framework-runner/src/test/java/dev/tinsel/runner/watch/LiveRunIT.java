package dev.tinsel.runner.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.Tmux;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveRunIT extends InWorkspace {
    private static final String DAY = "plugins/2020/Day01.java";

    private static String day(String part1, String part2) {
        return "class Day01 { Object part1(String in) { %s } Object part2(String in) { %s } }".formatted(part1, part2);
    }

    @BeforeEach
    void saveInput() throws IOException {
        shell.write("inputs/2020/01.txt", "real");
    }

    @Test
    void anAnswerShowsAtOnceAndASaveEndsAnEndlessLoop() throws Exception {
        shell.write(DAY, day("return \"early\";", "while (true) {}"));
        try (Shell.Background watch = shell.start("run", "2020/1", "--watch", "--timeout=3000")) {
            assertThat(watch.await("early")).startsWith("Part 1 of 2020/1");
            shell.write(DAY, day("return 1;", "return \"mended\";"));
            assertThat(watch.await("mended")).startsWith("2020/1 Day01");
        }
    }

    @Test
    void ctrlCPrintsWhatWasFinished() throws Exception {
        shell.write(DAY, day("return \"early\";", "System.out.println(\"spinning\"); while (true) {}"));
        try (Shell.Background run = shell.start("run", "2020/1", "--json", "--timeout=3000")) {
            run.await("spinning");
            // Java ends in the same way on this signal, which unlike SIGINT no shell has switched off for a build.
            run.process().toHandle().destroy();
            assertThat(run.await("results")).contains("\"answer\":\"early\"").doesNotContain("\"part\":2");
        }
    }

    @Test
    void aPartsInputWaitsForItsExamplesButNotForAGuess() throws Exception {
        shell.write(DAY, day("return in + 1;", "return in + 2;"));
        shell.write("examples/2020/01.txt", "part1 = ex1\npart2 = other\n---\nex\n");
        try (Conversation watch = shell.converse("run", "2020/1", "--watch")) {
            assertThat(watch.awaitLine("Day01  inputs/")).contains("real1").doesNotContain("real2");
            watch.await("Part 2 of 2020/1 waits until examples/2020/01.txt passes");
            shell.write("examples/2020/01.txt", "part1 = ex1\npart2 = other?\n---\nex\n");
            assertThat(watch.awaitLine("Day01  inputs/")).contains("real1", "real2");
        }
        try (Conversation watch = shell.converse("run", "2020/1", "--watch", "--json")) {
            assertThat(watch.awaitLine("results")).contains("real2").doesNotContain("examples/");
        }
    }

    @Test
    void onATerminalAWatchHasAScreenAndATableFits() throws Exception {
        assumeTrue(Tmux.isInstalled() || Boolean.getBoolean("tmux.required"), "needs tmux");
        shell.write(DAY, day("return 123456789012345L;", "return \"early\";"));
        shell.environment.put("TINSEL", shell.launcher.toString());
        try (Tmux terminal = new Tmux(shell)) {
            terminal.press("$TINSEL run 2020/1 --watch; echo status $?; $TINSEL run 2020/1", "Enter");
            terminal.await("Part 2 inputs/2020/01.txt early", "q quit");
            shell.write(DAY, day("return 123456789012345L;", "return 987654321098765L;"));
            assertThat(terminal.await("987654321098765", "saved")).doesNotContain("early");
            terminal.press("q");

            assertThat(terminal.await("status 0", "Times are cold"))
                    .containsPattern("01.txt +123456789012345 +987654321098765 .*s\n")
                    .doesNotContain("WARNING");

            terminal.press("clear; TERM=unheard-of $TINSEL run 2020/1 --watch", "Enter");
            assertThat(terminal.await("Watching for changes")).doesNotContain("Exception", "WARNING", "q quit");
            terminal.press("C-c");
        }
    }

    @Test
    void aHelperIsWatched() throws Exception {
        shell.write("plugins/lib/Shared.java", "class Shared { static final String WORD = \"before\"; }");
        shell.write(DAY, day("return Shared.WORD;", "return 2;"));
        try (Conversation watch = shell.converse("run", DAY, "--watch")) {
            assertThat(watch.awaitLine("2020/1 Day01")).contains("before");
            shell.write("plugins/lib/Shared.java", "class Shared { static final String WORD = \"after\"; }");
            assertThat(watch.awaitLine("after")).contains("2020/1");
        }
    }
}
