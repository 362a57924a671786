package dev.tinsel.runner.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Days;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GivenInputsTest extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @Test
    void anExampleFileLosesItsHeadWhoseOptionsHoldAndAnInputKeepsItsDashes() throws Exception {
        Days.write(shell, 1, "return grid.requireOnly(\".-=a\").height() * context.option(\"times\", 1);", "");
        shell.write("examples/2021/1.txt", "times = 10\n---\n...\n...\n");
        shell.write("copy.txt", "# Mine\r\npart1 = 1\r\n---\r\n...\r\n");
        shell.write("dashes.txt", "a=a\n---\n...\n");
        shell.write("bad.txt", "part1 = 1\n---\n.?.\n");
        Shell.Run run = shell.piped(
                "part1 = 4\ntimes = 4\n---\n...\n",
                "run",
                "2021/1",
                "--part=1",
                "--json",
                "--input=examples/2021/1.txt",
                "--input=copy.txt",
                "--input=dashes.txt",
                "--input=-",
                "--input=bad.txt");
        assertThat(run.answers()).containsExactly("20", "1", "3", "4", "bad-input");
        assertThat(run.results().get(4)).containsEntry("line", 3L);
        assertThat(shell.tinsel("run", "2021/1", "--part=1", "--json", "--input=examples/2021", "--option=times=7")
                        .answers())
                .containsExactly("14");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
    void anExampleFileInUtf16LosesItsHeadToo(String charset) throws Exception {
        Days.write(shell, 1, "return grid.width() * context.option(\"times\", 1);", "");
        Files.writeString(
                shell.workspace.resolve("wide.txt"),
                "part1 = 6\r\ntimes = 2\r\n---\r\nabc\r\n",
                Charset.forName(charset));

        assertThat(shell.tinsel("run", "2021/1", "--part=1", "--json", "--input=wide.txt")
                        .answers())
                .containsExactly("6");
    }
}
