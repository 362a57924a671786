package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import org.junit.jupiter.api.Test;

class NativeLibraryIT extends InWorkspace {
    @Test
    void aDayThatLoadsOneGetsNoWarningFromTheJdk() throws Exception {
        shell.useJdk25();
        shell.write(
                "plugins/2015/Day01.java",
                "class Day01 { int part1(String in) { System.loadLibrary(\"rmi\"); return 1; } }");

        Shell.Run run = shell.piped("1", "run", "2015/1", "--input=-", "--part=1", "--json");

        assertThat(run.answers()).containsExactly("1");
        assertThat(run.err()).doesNotContain("WARNING");
    }
}
