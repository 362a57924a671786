package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code run --check} and {@code run --profile}. */
class CheckedRunTest extends InWorkspace {
    private static final String DAY = "plugins/2022/Day01.java";

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @BeforeEach
    void saveInput() throws IOException {
        shell.write("inputs/2022/01.txt", "96234");
    }

    @Test
    void eachPartNamesItsFirstOverflowAndKeepsJavasValue() throws Exception {
        shell.write("plugins/Helper.java", "class Helper { static int narrow(long n) { return (int) n; } }");
        shell.write(DAY, """
                class Day01 {
                    int part1(String in) {
                        int n = Integer.parseInt(in) + 0 * hashCode();
                        return n * (n - 11) + 0 * (n * n);
                    }
                    int part2(String in) { return Helper.narrow(Long.parseLong(in) << 32); }
                    public int hashCode() { int big = 1 << 30; return big * 31; }
                }""");

        Shell.Run checked = shell.tinsel("run", "2022/1", "--check", "--json");
        Shell.Run plain = shell.tinsel("run", "2022/1", "--json");

        assertThat(checked.column("overflow"))
                .containsExactly(
                        "int overflow at Day01.java:4: 96234 * 96223",
                        "int overflow at Helper.java:1: (int) " + (96234L << 32));
        assertThat(checked.status()).isZero();
        assertThat(checked.column("answer")).isEqualTo(plain.column("answer")).containsExactly("669989590", "0");
        assertThat(plain.out()).doesNotContain("overflow");
        assertThat(shell.tinsel("run", "2022/1", "--check").err()).contains("96234 * 96223", "wrapping = 2022/1");

        shell.write("tinsel.properties", "wrapping = 2021/5, 2022/1");
        Shell.Run meant = shell.tinsel("run", "2022/1", "--check", "--json");
        assertThat(meant.column("answer")).isEqualTo(plain.column("answer"));
        assertThat(meant.out() + meant.err()).doesNotContain("overflow");
        shell.write("tinsel.properties", "wrapping = yes");
        assertThat(shell.tinsel("run", "2022/1", "--check").err()).contains("line 1: \"yes\" is no day");
    }

    @Test
    void aFailedAssertStaysFailedAndASideEffectIsNotRecorded() throws Exception {

        shell.write(DAY, """
                class Day01 {
                    int part1(String in) { int n = 7; assert n++ > 0; return n; }
                    int part2(String in) { assert in.isEmpty() : "not empty"; return 2; }
                }""");
        assertThat(shell.tinsel("run", "2022/1", "--json").column("answer")).containsExactly("7", "2");

        Shell.Run checked = shell.tinsel("run", "2022/1", "--check", "--accept");

        assertThat(checked.err()).contains("With assert on the answer is 8", "AssertionError: not empty");
        assertThat(shell.tinsel("run", "2022/1", "--json").column("verified")).containsExactly(true, "solved");
    }

    @Test
    void aProfileNamesTheUsersLineAlsoAfterATimeOut() throws Exception {
        shell.write(DAY, """
                class Day01 {
                    int part1(String in) throws Exception {
                        Thread.sleep(Long.MAX_VALUE);
                        return 1;
                    }
                }""");

        String said = "";
        // On a busy machine a short time may be up before the part has begun.
        for (int seconds = 1; seconds <= 64 && !said.contains("samples:"); seconds *= 4) {
            said = shell.tinsel("run", "2022/1", "--profile", "--timeout=" + seconds)
                    .err();
        }
        assertThat(said).contains("timed out").containsPattern("samples:\n +\\d+%  Day01.java:3, in part1");
    }

    @Test
    void part2LeavesTheFirstExampleOnceItHasItsOwn() throws Exception {
        shell.write(
                DAY,
                "class Day01 { int part1(String in) { return 1; } int part2(String in) { return Integer.parseInt(in); } }");
        shell.write("examples/2022/01.txt", "part1 = 1\npart2 =\n---\nno number");
        assertThat(shell.tinsel("run", "2022/1", "--examples").status()).isEqualTo(1);

        shell.write("examples/2022/01-part2.txt", "part2 = 5?\n---\n5");

        assertThat(shell.tinsel("run", "2022/1", "--examples", "--json").column("answer"))
                .containsExactly("1", "5");
    }
}
