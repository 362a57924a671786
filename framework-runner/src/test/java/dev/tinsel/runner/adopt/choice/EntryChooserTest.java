package dev.tinsel.runner.adopt.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Input;
import dev.tinsel.runner.adopt.program.ProjectClasses;
import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.InputCopies;
import dev.tinsel.runner.source.methods.ParameterKind;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntryChooserTest {
    private static final String START = """
            import java.io.*;
            import java.nio.file.*;
            import java.util.*;
            import java.util.concurrent.*;
            class Util {
                static List<String> read(String name) { try { return Files.readAllLines(Path.of(name)); } catch (IOException e) { throw new Error(e); } }
                static void show(Object value) { System.out.println(value); }
                static void submitAnswer(Object value) {}
                %s
            }
            """;

    @TempDir
    Path folder;

    private String inherited = "";
    private List<String> passedOver = List.of();

    /** Returns the entry in the notation of the settings, with a question mark if its answers are guesses. */
    private String choose(String members) throws IOException {
        Choice choice = choice(members);

        return choice.launches().isEmpty()
                ? "none"
                : choice.notation() + (choice.doubt().isEmpty() ? "" : "?");
    }

    private Choice choice(String members) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Day2.java"), START.formatted(inherited) + "class Day2 extends Util {" + members + "}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-parameters",
                                "-cp",
                                Install.locationOf(Test.class).toString(),
                                "-nowarn",
                                source.toString()))
                .isZero();
        Choice own = step(EntryChooser.Step.OWN);
        return own.launches().isEmpty() ? step(EntryChooser.Step.OTHER_HELPERS) : own;
    }

    private Choice step(EntryChooser.Step step) {
        return step(step, List.of("Day2"));
    }

    private Choice step(EntryChooser.Step step, List<String> classes) {
        ProjectClasses project = new ProjectClasses("", List.of(folder.toString()), true);
        Place place = new Place("", "", List.of());
        ChooseEntry.Ways ways =
                EntryChooser.choose(new ChooseEntry(project, new Day(2020, 2), step, classes, classes, place, false));
        passedOver = ways.passedOver();
        return ways.choices().stream().findFirst().orElse(new Choice(List.of(), List.of(), ""));
    }

    @ParameterizedTest
    @CsvSource({
        "part1, part2", "partOne, partTwo", "solveA, solveB", "solvePartOne, solvePartTwo", "doPart1, doPart2",
        "firstStar, secondStar", "solution1, solution2", "q1, q2", "getPart1Output, getPart2Output", "day02a, day02b",
        "main$part1, main$part2", "Part1, Part2", "partI, partII", "part_one, part_two"
    })
    void theUsualNamesAreParts(String first, String second) {
        List<String> stem = PartName.of(first).orElseThrow().stem();
        assertThat(PartName.of(first)).contains(new PartName(1, stem, true));
        assertThat(PartName.of(second)).contains(new PartName(2, stem, true));
    }

    @ParameterizedTest
    @CsvSource({"Part1and2", "partOneAndTwo", "solvePart1AndPart2", "solveAAndB"})
    void aNameOfBothPartsMarksNeither(String name) {
        assertThat(PartName.of(name)).isEmpty();
    }

    @Test
    void aMarkMayStandInBothThePackageAndTheClass() {
        assertThat(PartName.of("day2.part2.Part2")).contains(new PartName(2, List.of("day", "2"), true));
    }

    @Test
    void whatAnEnumInheritsFromTheJdkIsNoEntry() {
        DayClass type = new DayClass(Tile.class, new Day(2020, 2), new HashSet<>());

        assertThat(type.names(method -> true)).containsExactly("valueOf", "values");
    }

    @Test
    void norIsWhatTheCompilerWritesForARecord() {
        record Pair(int first, int second) {}

        assertThat(new DayClass(Pair.class, new Day(2020, 2), new HashSet<>()).names(method -> true))
                .containsExactly("first", "second");
    }

    private enum Tile {
        ROCK
    }

    @Test
    void anInheritedStaticMainIsNotTheDays() throws IOException {
        inherited = "void solve() {} public static void main(String[] a) { new Util().solve(); }";
        assertThat(choose("void solve() { show(read(\"in\")); }")).isEqualTo("Day2#solve");
    }

    @Test
    void aTestWithNoMarkIsPart1BesideThatOfPart2() throws IOException {
        choice("""
                @org.junit.jupiter.api.Test void sums() { read("in"); }
                @org.junit.jupiter.api.Test void sumsPartTwo() { read("in"); }""");
        assertThat(step(EntryChooser.Step.TESTS).launches())
                .extracting(launch -> launch.call().method())
                .containsExactly("sums", "sumsPartTwo");
    }

    @ParameterizedTest
    @CsvSource({
        "Link, getFirst, getSecond, false",
        "Link, getPart1, getPart2, true",
        "Solver, getFirst, getSecond, true"
    })
    void theAccessorsOfAHelperAreNoParts(String type, String first, String second, boolean areParts)
            throws IOException {
        choice("""
                } class %s {
                    final String from, to;
                    %1$s(String text) { from = text.substring(0, 1); to = text.substring(1); }
                    String %s() { return from; }
                    String %s() { return to; }""".formatted(type, first, second));

        assertThat(step(EntryChooser.Step.OWN, List.of(type)).launches()).hasSize(areParts ? 2 : 0);
    }

    @Test
    void partsComeBeforeAMainThatRunsBoth() throws IOException {
        assertThat(choose("""
                public static void main(String[] a) { show(solve(read("in"))); show(solve2(read("in"))); }
                static int solve(List<String> lines) { return 1; }
                static int solve2(List<String> lines) { return 2; }""")).isEqualTo("Day2#solve{|2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (String line : read("in")) show(part1(line) + part2(line));       | String line         | 1
            show(read("in").stream().map(Day2::part1).map(Day2::part2));          | String line         | line
            var all = List.of(read("in").get(0).split(",")); part1(all); part2(all); | List<String> items | 1
            kept = read("in"); show(part1()); show(part2());                      | ''                  | kept
            """)
    void partsThatNeedTheMainGiveWayToIt(String main, String parameter, String result) throws IOException {
        String part = "static String part%d(" + parameter + ") { return \"\" + " + result + "; }";
        Choice choice = choice("static Object kept; public static void main(String[] a) {" + main + "}"
                + part.formatted(1) + part.formatted(2));
        assertThat(choice.launches())
                .extracting(launch -> launch.call().method())
                .containsExactly("main");
        assertThat(passedOver).singleElement().asString().startsWith("Day2.part1 ");
    }

    @Test
    void privatePartsAreGuessesAndServeWhereTheMainRunsOnlyOne() throws IOException {
        assertThat(choose("""
                public static void main(String[] a) { part2(); }
                private static void part1() { show(read("in")); }
                private static void part2() { show(read("in")); }""")).isEqualTo("Day2#part{1|2}?");
    }

    @Test
    void whatMaySubmitIsNeverChosen() throws IOException {
        Choice choice = choice("""
                public static void main(String[] a) { new Day2().run(); }
                public void run() { Runnable later = () -> submitAnswer(read("in")); show(later); }
                public void submitPart1() { show(read("in")); }
                public void submitPart2() { show(read("in")); }""");
        assertThat(choice.launches()).isEmpty();
        assertThat(passedOver).contains("Day2.run may submit an answer", "Day2.submitPart1 may submit an answer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            `Object part1(String s) throws Exception { return Executors.newCachedThreadPool().submit(() -> 1).get(); }` ; Day2#part1
            `int part1(String name) { return read(name).size(); }` ; Day2#part1({file})
            `int size; Day2(String name) { size = read(name).size(); } int part1() { return size; }` ; Day2({file})#part1
            `int parse1(String s) { return 1; } int parse2(String s) { return 2; }` ; Day2#parse{1|2}?
            `int solve(String s, int part) { return part; }` ; Day2#solve({1|2})?
            `String kept; void load(String text) { kept = text; } int solve(int part) { return kept.length(); }` ; Day2#solve({1|2}) after load?
            `public long countTrees(List<String> map) { return 1; }` ; Day2#countTrees?
            `Day2() { show(read("in")); }` ; Day2#new
            `static class Part1 { int solve(String s) { return 1; } } static class Part2 { int solve(String s) { return 2; } }` ; Day2$Part{1|2}#solve
            `static class Part1 { public int scan(String s) { return 1; } } static class Part2 { public int sift(String s) { return 2; } }` ; Day2$Part{1#scan|2#sift}?
            `int part1(String key, String prefix) { return 1; }` ; none
            `Day2(String year, String day) {} int part1(String s) { return 1; }` ; Day2(2020 2)#part1
            `void day() { show(part1(null) + part2(null)); read("in"); } int part1(int[] a) { return 1; } int part2(int[] a) { return 2; }` ; Day2#day
            `Reader puzzleInput() throws IOException { return new FileReader("in"); }` ; none
            `enum Part { ONE, TWO } int solve(Part part, Scanner in) { return 1; }` ; Day2#solve({ONE|TWO})
            `@Deprecated boolean flag; int n; void run() { if (flag) show(part1() + part2()); } int part1() { return n = read("in").size(); } int part2() { return n; }` ; Day2#part{1|2}
            `int part1(int[][] map) { return 1; }` ; none
            `String[] all; Day2(String[] a) { all = a; } Day2(String s) { all = s.split(","); } int part1() { return all.length; }` ; Day2#part1
            `public static void main(String[] a) { secondPart(); } static void firstPart() { show(read("in")); } static void secondPart() { show(read("in")); }` ; Day2#{first|second}Part
            `Day2(boolean isTest) {} int part1() { return read("in").size(); }` ; Day2(false)#part1
            `enum Size { SMALL, FULL } int part1(Size size) { return read("in").size(); }` ; Day2#part1(FULL)
            `int part1(int year, int day) { return read("in").size(); }` ; Day2#part1(2020 2)
            `int part1(String s, int day) { return 1; }` ; none
            `int part1(boolean debug, String name) { return read(name).size(); }` ; Day2#part1(false {file})
            `String kept; Day2(String fileName) { kept = fileName; } int part1() { return read(kept).size(); }` ; Day2({file})#part1
            `record Result(long value) {} Result part1(String s) { return new Result(1); }` ; Day2#part1
            """)
    void otherShapesAreChosenAndGuessesAreMarked(String members, String expected) throws IOException {
        assertThat(choose(members)).isEqualTo(expected);
    }

    /** Calls the chosen part 2 on an input of three lines. A guess ends in a question mark. */
    private String part2Of(String members) throws Exception {
        Choice choice = choice(members);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            EntryPoint entry = EntryPoint.find(
                    loader.loadClass("Day2"), choice.launches().get(1).call());
            Path file = Files.writeString(folder.resolve("input"), "a\nb\nc\n");
            ParameterKind.Supplies supplies = new ParameterKind.Supplies(
                    Input.of("a\nb\nc\n"), null, () -> file, null, new InputCopies(false), made -> {});
            return entry.call(entry.newTarget(supplies), supplies)
                    + (choice.doubt().isEmpty() ? "" : "?");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public interface Raw { List<String> read(); default int n() { return read().size(); } } int part2(Raw raw) { return raw.n(); } | 3
            int part2(java.net.URL url) throws IOException { try (InputStream in = url.openStream()) { return in.readAllBytes().length; } } | 6
            record Lines(List<String> all) {} int part2(Lines lines) { return lines.all().size(); } | 3?
            static class Map { int n; static Map of(char[][] rows) { Map m = new Map(); m.n = rows.length; return m; } } int part2(Map map) { return map.n; } | 3?
            int n; ArrayList<Long> parse(List<String> lines) { n = lines.size(); return new ArrayList<>(); } int part2(List<Long> none) { return n; } | 3?
            static int[] load(String name) { return new int[read(name).size()]; } static int part2(int[] all) { return all.length; } | 3?
            record Text(String all) {} long[] parse(Text text) { return new long[text.all().length()]; } int part2(long[] all) { return all.length; } | 5?
            static class Helper { int n = 7; } final Helper helper; Day2(Helper h) { helper = h; } int part2(String s) { return helper.n; } | 7?
            """)
    void anArgumentOfAnotherTypeIsMadeByTheProjectsOwnCode(String members, String expected) throws Exception {
        assertThat(part2Of(members)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int[] parse(String s) { submitAnswer(s); return null; } int part1(int[] all) { return 1; }",
                "record In(String s) { In { submitAnswer(s); } } int part1(In in) { return 1; }",
                "private int[] parse(String s) { return null; } int part1(int[] left, int[] right) { return 1; }",
                "record Node(Node next) {} int part1(Node node) { return 1; }"
            })
    void noArgumentIsMadeByCodeThatSubmitsOrThatCannotMakeIt(String members) throws IOException {
        assertThat(choose(members)).isEqualTo("none");
    }

    @Test
    void aMainComesBeforePartsWhoseArgumentsWouldBeMade() throws IOException {
        assertThat(choose("""
                public static void main(String[] a) { show(part1(parse("1"))); show(part2(parse("2"))); }
                static int[] parse(String s) { return new int[0]; }
                static int part1(int[] all) { return 1; }
                static int part2(int[] all) { return 2; }""")).isEqualTo("Day2#main");
    }

    @Test
    void aMainThatCallsOnlyPart1IsMarked() throws IOException {
        Choice choice = choice(
                "public static void main(String[] a) { show(part1()); } static int part1() { return read(\"in\").size(); }");
        assertThat(choice.traits()).contains(Choice.Trait.NAMES_ONLY_PART_1);
    }

    @Test
    void aHelperClassComesLastBesideOneThatIsNamedAfterTheDay() throws IOException {
        choice("public int count(String s) { return 1; } } class Machine { int run(String s) { return 1; }");
        List<String> classes = List.of("Day2", "Machine");
        assertThat(step(EntryChooser.Step.OWN, classes).launches()).isEmpty();
        assertThat(step(EntryChooser.Step.HELPERS, classes).launches())
                .extracting(launch -> launch.call().method())
                .containsExactly("count");
        assertThat(step(EntryChooser.Step.OWN, List.of("Machine")).launches()).isNotEmpty();
    }

    @Test
    void theNamesOfTwoClassesThatArePlainlyPartsMayDiffer() throws IOException {
        String part = "} class %s { int solve(String s) { return 1; }";
        choice(part.formatted("Day2P1") + part.formatted("Day2P2Faster"));
        assertThat(step(EntryChooser.Step.OWN, List.of("Day2P1", "Day2P2Faster"))
                        .launches())
                .extracting(launch -> launch.call().className())
                .containsExactly("Day2P1", "Day2P2Faster");
    }

    @ParameterizedTest
    @CsvSource({"dayNumber, Day2(2)#part1", "number, Day2(2)#part1", "width, none", "days, none"})
    void aConstructorGetsTheDayOnlyForANumberThatMayBeIt(String name, String expected) throws IOException {
        assertThat(choose("Day2(int " + name + ") {} int part1(String s) { return 1; }"))
                .isEqualTo(expected);
    }

    @Test
    void partsGiveWayIfTheDayHandsThemWords() throws IOException {
        assertThat(choose("""
                public static void main(String[] a) {
                    List<String> words = List.of(new Scanner(System.in).next());
                    show(part1(words));
                    show(part2(words));
                }
                static int part1(List<String> words) { return 1; }
                static int part2(List<String> words) { return 2; }""")).isEqualTo("Day2#main");
    }

    @Test
    void aTypeWithNoConstructorMayHaveStaticParts() throws IOException {
        choice("} interface Day2Parts { static int part1(String s) { return 1; }");
        assertThat(step(EntryChooser.Step.OWN, List.of("Day2Parts"))
                        .launches()
                        .get(0)
                        .call()
                        .method())
                .isEqualTo("part1");
    }

    @Test
    void eachPartMayHaveAClassOfTests() throws IOException {
        String test = "} class Part%dTest { @org.junit.jupiter.api.Test void big() { Util.read(\"test/in.txt\"); }";
        choice(test.formatted(1) + test.formatted(2));
        assertThat(step(EntryChooser.Step.TESTS, List.of("Part2Test", "Part1Test"))
                        .launches())
                .extracting(launch -> launch.call().className())
                .containsExactly("Part1Test", "Part2Test");
    }

    @Test
    void theMethodThatLoadsTheFieldsIsCalledFirst() throws IOException {
        Choice choice =
                choice("String kept; void fileRead(String text) { kept = text; } String part1() { return kept; }");
        assertThat(choice.launches().get(0).call().before()).containsExactly("fileRead");
        assertThat(choice.doubt()).isNotEmpty();
    }
}
