package dev.tinsel.runner.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.testing.InThisJvm;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code run --strict}, and what a project's test and debugger call. */
class VerifyingTest extends InWorkspace {
    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void solveOneDay() throws Exception {
        day(1, "Object part1(String input) { return input; }");
        shell.write("inputs/2025/01.txt", "7");
        shell.tinsel("run", "--accept");
    }

    private Path day(int day, String methods) throws Exception {
        return shell.write("plugins/2025/Day" + day + ".java", "class Day" + day + " { " + methods + " }");
    }

    private Machine machine() {
        return InThisJvm.machine(shell.workspace, shell.environment, InputStream.nullInputStream(), said, said);
    }

    /** Runs the project's tests, and returns how each went. */
    private List<String> checked() {
        try (Stream<DayChecks.Check> checks = DayChecks.all(machine())) {
            return checks.map(check -> {
                        try {
                            return check.name() + ": " + check.body().get().orElse("passed");
                        } catch (AssertionError e) {
                            return "FAILED " + e.getMessage();
                        }
                    })
                    .toList();
        }
    }

    private void withDays(Consumer<WorkspaceDays> test) {
        WorkspaceDays.use(machine(), days -> {
            test.accept(days);
            return days;
        });
    }

    @Test
    void aStrictRunFailsUnlessEveryPartWasVerified() throws Exception {
        assertThat(shell.tinsel("run", "--strict").status()).isZero();
        assertThat(shell.tinsel("run", "--strict", "--part=2").err()).contains("there was no part to verify");

        day(2, "int part1(String input) { return 2; }");
        assertThat(shell.tinsel("run").status()).isZero();
        Shell.Run missing = shell.tinsel("run", "--strict");
        assertThat(missing.status()).isEqualTo(1);
        assertThat(missing.err()).contains("Not verified: 2025/2 part 1: no input");

        shell.write("inputs/2025/02.txt", "7");
        Shell.Run unknown = shell.tinsel("run", "--strict", "--json");
        assertThat(unknown.status()).isEqualTo(1);
        assertThat(unknown.err()).contains("2025/2 part 1: no known answer");
    }

    @Test
    void onlyPartsWithAKnownAnswerAreRun() throws Exception {
        day(1, "int part1(String input) { return 7; } int part2(String input) { throw new Error(); }");
        day(2, "int part1(String input) { throw new Error(); }");
        day(3, "int part1(String input) { throw new Error(); }");
        shell.write("inputs/2025/02.txt", "7");
        assertThat(checked())
                .containsExactly("2025/1: passed", "2025/2: it has no known answer", "2025/3: it has no input");
        assertThat(said.toString()).contains("Skipped 2025/3: it has no input.").doesNotContain("Nothing was checked");
        assertThat(DayChecks.verify(machine(), "2025/2")).hasValue("it has no known answer");
    }

    @Test
    void aKnownPart2IsCheckedAfterThePart1ThatItNeeds() throws Exception {
        day(2, "static int kept; int part1(String in) { return kept = 4; } int part2(String in) { return kept + 1; }");
        shell.write("inputs/2025/02.txt", "7");
        shell.tinsel("run", "2025/2", "--part=2", "--accept");
        assertThat(checked()).contains("2025/2: passed");

        day(2, "int part1(String in) { return 4; } int part2(String in) { return 6; }");
        assertThatThrownBy(() -> DayChecks.verify(machine(), "2025/2")).hasMessage("2025/2 part 2: it gives 6, not 5");
    }

    @Test
    void aWrongAnswerAndAMissingLibraryFailTheCheck() throws Exception {
        day(1, "int part1(String input) { return 8; }");
        day(2, "int part1(String input) { return org.absent.Library.VALUE; }");
        List<String> checked = checked();
        assertThat(checked.get(0)).isEqualTo("FAILED 2025/1 part 1: it gives 8, not 7");
        assertThat(checked.get(1))
                .contains("FAILED", "package org.absent does not exist", "A library goes into the pom.xml");
    }

    @Test
    void theDebuggerGetsTheDaySavedLastAndItsExamples() throws Exception {
        Files.setLastModifiedTime(day(2, "int part1(String input) { return 2; }"), FileTime.fromMillis(0));
        shell.write("examples/2025/01.txt", "from-the-example");
        withDays(days -> {
            days.run(days.lastSaved().toString(), Plan.Scope.EXAMPLES);
        });
        assertThat(said.toString()).contains("from-the-example").doesNotContain("inputs/");
    }

    @Test
    void eachFirmExampleIsATestOfItsOwn() throws Exception {
        day(
                1,
                "Object part1(String in) { if (in.equals(\"exit\")) System.exit(0); return in; } Object part2(String in) { throw new Error(); }");
        day(2, "Object part1(String in) { return null; }");
        shell.write("examples/2025/01-a.txt", "part1 = 1\n---\nexit");
        shell.write("examples/2025/01-b.txt", "part1 = 1\npart2 = 2?\n---\n1");
        shell.write("examples/2025/01-c.txt", "part1 = 1\n---\n2");
        shell.write("examples/2025/01-guess.txt", "part1 = 1?\n---\n2");
        shell.write("examples/2025/02.txt", "part1 = 1\n---\n2");

        List<String> checked = checked();

        assertThat(checked.get(0)).startsWith("FAILED examples/2025/01-a.txt").contains("System.exit");
        assertThat(checked.subList(1, checked.size()))
                .containsExactly(
                        "2025/1 on examples/2025/01-b.txt: passed",
                        "FAILED examples/2025/01-c.txt: 2025/1 part 1: it gives 2, not 1",
                        "2025/1: passed",
                        "2025/2 on examples/2025/02.txt: its part is not written yet",
                        "2025/2: it has no input");
    }

    @Test
    void aRunThatCheckedNothingSaysSo() throws Exception {
        Files.delete(shell.workspace.resolve("inputs/2025/01.txt"));

        assertThat(checked()).containsExactly("2025/1: it has no input");
        assertThat(said.toString()).contains("Nothing was checked");
    }
}
