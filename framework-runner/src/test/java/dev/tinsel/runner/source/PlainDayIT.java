package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import org.junit.jupiter.api.Test;

class PlainDayIT extends InWorkspace {
    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    private Shell.Run run(String members) throws Exception {
        shell.write(
                "plugins/2020/Day01.java",
                "import dev.tinsel.api.*;\nimport java.util.*;\nclass Day01 {\n" + members + "}");
        shell.write("inputs/2020/01.txt", "ab\r\ncd\r\n");
        return shell.tinsel("run", "2020/1", "--json", "--option", "rounds=7");
    }

    @Test
    void partsAskByTypeInAnyOrder() throws Exception {
        Shell.Run run = run("""
                Object part1(Context context, Grid grid, String text) { return context.option("rounds", 0) + text + grid.width(); }
                static Grid part2(List<String> lines, Input input) { return input.grid(); }
                public static void main(String[] args) { dev.tinsel.runner.Tinsel.run(2020, 1, Day01.class); }
                """);
        assertThat(run.column("answer")).containsExactly("7ab\ncd2", "ab\ncd");
    }

    @Test
    void eachPartHasItsOwnInstanceAndCopyAndContext() throws Exception {
        Shell.Run run = run("""
                final List<String> lines;
                final Context context;
                Day01(Context context, List<String> lines) { this.lines = lines; this.context = context; }
                String part1(Context own) { return lines.remove(0) + (own == context); }
                Optional<String> part2(Context own) { return Optional.of(lines.remove(0) + (own == context)); }
                """);
        assertThat(run.column("answer")).containsExactly("abtrue", "abtrue");
    }

    @Test
    void anEmptyOptionalIsNoSolutionAndAPartMayBeUnwritten() throws Exception {
        Shell.Run run = run("""
                OptionalLong part1(Input input) { return OptionalLong.empty(); }
                Object part2() { return Answer.noSuchPart(); }
                """);
        assertThat(run.column("status")).containsExactly("no-solution", "no-such-part");
    }

    @Test
    void aPartTwoThatDoesNotFitCostsOnlyItself() throws Exception {
        Shell.Run run = run("char part1(String text) { return 'x'; } int part2(int n) { return n; }");
        assertThat(run.column("answer")).containsExactly("x", "failed");
        assertThat(run.results().get(1).get("message")).asString().contains("each parameter of part2");
    }

    @Test
    void aMisnamedPartTwoGetsAWarning() throws Exception {
        Shell.Run run = run("int part1(String text) { return 1; } int partTwo(String text) { return 2; }");
        assertThat(run.column("answer")).containsExactly("1", "no-such-part");
        assertThat(run.err()).contains("partTwo is not run");
    }

    @Test
    void aCompactFileIsADay() throws Exception {
        shell.useJdk25();
        shell.write("plugins/2020/Day01.java", "int part1(List<String> lines) { return lines.size(); }");
        shell.write("inputs/2020/01.txt", "a\nb\n");
        assertThat(shell.tinsel("run", "2020/1", "--json").column("answer")).containsExactly("2", "no-such-part");
    }

    @Test
    void aClassThatTheCallerHasLoadedIsSolvedBothWaysToo() throws Exception {
        shell.write("inputs/2020/01.txt", "1\n2\n3\n");
        shell.write("Day01.java", """
        public class Day01 {
            static final java.util.List<String> all = new java.util.ArrayList<>();
            static class Loader { static void load(String text) { all.addAll(text.lines().toList()); } }
            Day01(String text) { Loader.load(text); }
            long part1() { return all.size(); }
            long part2() { return 20 * all.size(); }
            public static void main(String[] args) { dev.tinsel.runner.Tinsel.run(2020, 1, Day01.class); }
        }""");
        Shell.Run run = shell.program(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                Shell.PACKAGE.resolve("lib") + "/*",
                "Day01.java");
        assertThat(run.out() + run.err()).contains("unconfirmed", "static field all", "gives 120", "gives 60");
    }
}
