package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What follows the compiler's errors. */
class CompileAdviceTest extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    private String lastLineFor(String imports, String expression) throws Exception {
        shell.write(
                "plugins/y2022/Day02.java",
                "package y2022;\n" + imports + "\nclass Day02 { Object part1(String in) { return " + expression
                        + "; } }");
        Shell.Run run = shell.tinsel("run", "2022/2");
        assertThat(run.err()).contains("does not compile");
        return run.err().strip().lines().reduce("", (first, second) -> second).strip();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in.lenght()",
                "Sytem.out.hashCode()",
                "gird.cells.size()",
                "java.utl.List.of()",
                "1; } } int more() { return 1"
            })
    void aSlipGetsNoAdvice(String expression) throws Exception {
        assertThat(lastLineFor("", expression)).isEqualTo("^");
    }

    @Test
    void whatALaterJdkHasIsBlamedOnThisOne() throws Exception {
        assumeTrue(Runtime.version().feature() < 21);

        assertThat(lastLineFor("", "java.util.List.of(1).getFirst()")).contains("Java 21", "point JAVA_HOME");
    }

    @ParameterizedTest
    @CsvSource({"'', Day01.N", "'', new Day01.Pos()", "'', new Shared()", "import y2021.Day09;, 1", "'', y2021.Day09.N"
    })
    void anotherDaysCodeBelongsInAHelper(String imports, String expression) throws Exception {
        shell.write(
                "plugins/y2022/Day01.java",
                "package y2022; class Day01 { static int N; record Pos() {} } record Shared() {}");
        shell.write("plugins/y2021/Day09.java", "package y2021; public class Day09 { public static int N; }");

        assertThat(lastLineFor(imports, expression)).contains("no day sees another", "into a helper");
    }

    @Test
    void lombokIsNoMereLibrary() throws Exception {
        assertThat(lastLineFor("import lombok.Data;", "1")).startsWith("Tinsel does not run Lombok.");
    }

    @Test
    void aMissingLibraryIsBlamedOnWhatShouldHaveBroughtIt() throws Exception {
        String library = "import absent.Library;";
        assertThat(lastLineFor(library, "1")).contains("the pom.xml that tinsel init writes");

        shell.write("build.gradle", "");
        shell.write("tinsel.properties", "classpath = build/libs-all/*");
        assertThat(lastLineFor(library, "1")).contains("build/libs-all/*", "Run your project's build first");

        shell.write("pom.xml", "<project/>");
        shell.write("tinsel.properties", "classpath = pom.xml");
        assertThat(lastLineFor(library, "1")).isEqualTo("A library goes into pom.xml.");
    }
}
