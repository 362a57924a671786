package dev.tinsel.runner.adopt.learn;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.testing.InProject;
import dev.tinsel.runner.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Day 1 has the numbers 20 and 1, and day 2 has 30 and 5. The parts are their sum and their greatest. */
class LearnIT extends InProject {
    private static final String PARTS = """
            long part1() { return lines.stream().mapToLong(Long::parseLong).sum(); }
            long part2() { return lines.stream().mapToLong(Long::parseLong).max().orElseThrow(); }""";

    @BeforeEach
    void writeDay2() throws IOException {
        shell.write("in/2.txt", "30\n5\n");
        solutions("Day{day}*#?@2020");
    }

    private void withTwoConstructors(String... days) throws IOException {
        for (String day : days) {
            java(
                    "src/" + day,
                    "class %s { List<String> lines; %s() { lines = List.of(); } %s(List<String> all) { lines = all; } %s }"
                            .formatted(day, day, day, PARTS));
        }
    }

    private String settings() throws IOException {
        return Files.readString(shell.workspace.resolve(Settings.FILE));
    }

    @Test
    void oneDayTeachesAllOfItsShapeAndLeavesTheOthers() throws Exception {
        withTwoConstructors("Day1", "Day2");
        java("src/Day3", "class Day3 { int solveA(String text) { return text.length(); } }");
        shell.write("in/3.txt", "abc");
        assertThat(run().err()).containsOnlyOnce("2 of 3 days").contains("tinsel learn 2020/1");
        String before = settings();

        Shell.Run refused = shell.piped("n\n", "learn", "2020/1", "21", "20");
        assertThat(refused.out()).contains("Day{day}*#? like Day{day}(<List>)#part{1|2} @2020");
        assertThat(refused.err()).contains("Trying Day1#part{1|2}");
        assertThat(settings()).isEqualTo(before);

        assertThat(shell.tinsel("learn", "day1", "21", "20", "--yes").status()).isZero();
        Shell.Run after = run();
        assertThat(after.answers()).containsExactly("21", "20", "35", "30", "3", "no-such-part");
        assertThat(after.err()).doesNotContain("learn");
    }

    @Test
    void aRunPointsToLearnIfMostDaysHaveNoEntryButNotIfTheyDoNotCompile() throws Exception {
        java("src/Day1", "class Day1 {}");
        java("src/Day2", "class Day2 {}");
        assertThat(run().err()).containsOnlyOnce("2 of 2 days have no entry");

        java("src/Day1", "class Day1 {");
        java("src/Day2", "class Day2 {");
        assertThat(run().err()).doesNotContain("2 of 2 days");
    }

    @Test
    void aDayWhoseNumberIsSpeltTeachesTheOthers() throws Exception {
        solutions("Day{word}*#?@2020");
        withTwoConstructors("DayOne", "DayTwo");

        assertThat(shell.tinsel("learn", "2020/1", "21", "20", "--yes").out())
                .contains("Day{word}*#? like Day{word}(<List>)#part{1|2} @2020")
                .doesNotContain("No other day");
        assertThat(run().answers()).containsExactly("21", "20", "35", "30");
    }

    @Test
    void itSaysWhenNoOtherDayHasTheShape() throws Exception {
        java(
                "src/Day1",
                "class Day1 { int size(String text) { return text.length(); } int none(String text) { return 0; } }");
        java("src/Day2", "class Day2 { int solveA(String text) { return text.length(); } }");

        assertThat(shell.tinsel("learn", "2020/1", "4", "--yes").out()).contains("No other day has that shape.");
    }

    @Test
    void theKnownAnswersShowWhereAPrintedValueStands() throws Exception {
        for (int day = 1; day <= 2; day++) {
            main("src/Day" + day, """
                    System.out.println("easy " + %s);
                    System.out.println("hard " + 2 * %<s);
                    System.out.println("memory 77");""".formatted(SUM.replace("1.txt", day + ".txt")));
        }
        assertThat(shell.tinsel("learn", "2020/1").err()).contains("No answer of 2020/1 is known");
        shell.tinsel("run", "2020/1", "--part", "1", "--expect", "21", "--accept");
        shell.tinsel("run", "2020/1", "--part", "2", "--expect", "42", "--accept");

        assertThat(shell.tinsel("learn", "2020/1", "--yes").out()).contains("Day{day}*#? reading {easy|hard} @2020");
        assertThat(run().answers()).containsExactly("21", "42", "35", "70");
    }

    @Test
    void aPlaceIsLearnedForAllDaysIfAnotherPrintsTheSameAfterIt() throws Exception {
        printing(1, "%s", "2 * %s", "\"memory 77\"");
        printing(2, "%s", "2 * %s", "\"memory 88\"");

        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out()).contains("Day{day}*#? at {3|2} @2020");
        assertThat(run().answers()).containsExactly("21?", "42?", "35?", "70?");
    }

    @Test
    void whatOneDayAlonePrintsSpoilsNoOtherDayAndOutlastsALaterLesson() throws Exception {
        shell.write("in/3.txt", "4\n");
        printing(1, "2 * %s", "%s");
        printing(2, "\"easy \" + %s", "\"hard \" + 2 * %s");
        printing(3, "\"easy \" + %s", "\"hard \" + 2 * %s");

        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out()).contains("only 2020/1 at {1|2}");
        assertThat(run().answers()).containsExactly("21?", "42?", "35?", "70?", "4?", "8?");

        assertThat(shell.tinsel("learn", "2020/2", "35", "70", "--yes").out()).contains("except 2020/1 reading");
        assertThat(run().answers()).containsExactly("21?", "42?", "35", "70", "4", "8");
    }

    /** Writes a day that prints some expressions, in which {@code %s} is the sum of its input. */
    private void printing(int day, String... lines) throws IOException {
        String sum = SUM.replace("1.txt", day + ".txt");
        main(
                "src/Day" + day,
                Stream.of(lines)
                        .map(line -> "System.out.println(" + line.formatted(sum) + ");")
                        .collect(joining()));
    }

    @Test
    void anEntryThatWouldCostOtherDaysTheirAnswersIsLearnedForItsDayAlone() throws Exception {
        String first = "System.out.println(" + SUM + ");";
        main("src/Day1Part1", first + "System.out.println(2 * " + SUM + ");");
        main("src/Day1Part2", "System.out.println(1 + " + SUM + ");");
        main("src/Day2Part1", first.replace("1.txt", "2.txt"));
        main("src/Day2Part2", "System.out.println(2 * " + SUM.replace("1.txt", "2.txt") + ");");

        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out())
                .contains("only 2020/1 like Day{day}Part1#main");
        assertThat(run().answers()).containsExactly("21?", "42?", "35?", "70?");
    }

    @Test
    void aDayWhoseGuessesAreRightChangesNoEntry() throws Exception {
        String helpers = """
                static int getAnswerPartOneImperative(List<String> lines) { return Integer.parseInt(lines.get(0)) + 1; }
                static int getAnswerPartTwoImperative(List<String> lines) { return Integer.parseInt(lines.get(0)); }""";
        java(
                "src/Day1",
                "class Day1 { static void executeStandardPart1() {} static void executeStandardPart2() {} %s }"
                        .formatted(helpers));
        java(
                "src/Day2",
                "class Day2 { List<String> lines; Day2(List<String> all) { lines = all; } %s %s }"
                        .formatted(PARTS, helpers));
        String before = settings();

        assertThat(shell.tinsel("learn", "2020/1", "21", "20", "--yes").out()).contains("runs already");
        assertThat(settings()).isEqualTo(before);
        assertThat(run().answers()).containsExactly("21?", "20?", "35", "30");
    }

    @Test
    void aWordThatTheRealTestsShareFindsThoseOfOtherDays() throws Exception {
        writeTestAnnotation();
        for (int day = 1; day <= 2; day++) {
            java("src/Day" + day + "Test", """
                    class Day%1$dTest {
                        static void assertEquals(long expected, long actual) {}
                        @check.Test void %2$sSmallExample() { assertEquals(0, Math.abs(3)); }
                        @check.Test void %2$sFullExample() throws Exception { assertEquals(0, %3$s); }
                        @check.Test void %2$sAgainFullExample() throws Exception { assertEquals(0, 2 * %3$s); }
                    }""".formatted(
                            day, day == 1 ? "fuel" : "dive", SUM.replace("1.txt", day + ".txt")));
        }

        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out()).contains("like Day{day}Test#*Full*");
        assertThat(run().answers()).containsExactly("21?", "42?", "35?", "70?");
    }

    @Test
    void aTestThatHoldsTheInputCountsForWhatItComputesAndNotForWhatItExpects() throws Exception {
        writeTestAnnotation();
        // The way that is tried just before the tests has no input, and must leave nothing loaded for them.
        java("src/Day3", "class Day3 { int part1(String input) { return 5; } int solve(String input) { return 6; } }");
        java("src/Day4", "class Day4 { int part1(String input) { return 5; } int solve(String input) { return 6; } }");
        java("src/Day3Test", """
                class Day3Test {
                    static void assertEquals(long expected, long actual) {}
                    @check.Test void first() { assertEquals(144, Math.multiplyExact(12, 12)); } // It was 144.
                    @check.Test void second() { assertEquals(13, Math.abs(-6 - 7)); }
                    @check.Test void reversed() { long expected = 169; assertEquals(Math.abs(5), expected); }
                }""");

        assertThat(shell.tinsel("learn", "2020/3", "-", "169", "--yes").status())
                .isEqualTo(1);
        assertThat(shell.tinsel("learn", "2020/3", "144", "13", "--yes").out())
                .contains("Day{day}*#? like Day{day}Test#{first|second}");
        assertThat(shell.tinsel("run", "2020/3", "--json").answers()).containsExactly("144?", "13?");
    }

    @Test
    void aBrokenDraftBesideTheProgramsIsPassedOverButASlipInOneOfThemIsNot() throws Exception {
        solutions("*#? from src/{day} @2020");
        shell.write("src/1/Draft.java", "class Draft { int x = \"\"; }");
        String program =
                "import java.nio.file.*; class %s { public static void main(String[] a) throws Exception { System.out.println(%s); } }";
        shell.write("src/1/Fuel.java", program.formatted("Fuel", SUM));
        shell.write("src/1/Twice.java", program.formatted("Twice", "2 * " + SUM));

        assertThat(shell.tinsel("learn", "2020/1", "5", "6").err()).contains("does not compile", "Draft.java:1");
        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out()).contains("like {Fuel|Twice}#main");
        assertThat(run().answers()).containsExactly("21?", "42?");

        shell.write("src/1/Twice.java", program.formatted("Twice", "2 * nothing"));
        assertThat(shell.tinsel("run", "2020/1").err()).contains("does not compile", "Twice.java:1");
    }

    private void writeTestAnnotation() throws IOException {
        java(
                "src/check/Test",
                "import java.lang.annotation.*; @Retention(RetentionPolicy.RUNTIME) public @interface Test {}");
    }

    @Test
    void aMainThatTakesOptionsAndLeavesThePrintingToOtherCodeIsFound() throws Exception {
        for (String day : List.of("Day1", "Day2")) {
            java("src/" + day, "class %s { @Deprecated List<String> lines; %s }".formatted(day, PARTS));
        }
        main("src/App", """
                Map<String, String> options = new HashMap<>(Map.of("--day", "1", "--part", "1"));
                for (String arg : args) { options.put(arg.replaceFirst("=.*", ""), arg.replaceFirst(".*=", "")); }
                Class<?> type = Class.forName("Day" + options.get("--day"));
                Object day = type.getDeclaredConstructor().newInstance();
                type.getDeclaredField("lines").set(day, Files.readAllLines(Path.of("in", options.get("--day") + ".txt")));
                Object answer = type.getDeclaredMethod("part" + options.get("--part")).invoke(day);
                PrintStream.class.getMethod("println", Object.class).invoke(System.out, "got " + answer);""");

        assertThat(shell.tinsel("learn", "2020/1", "21", "20", "--yes").out())
                .contains("#main(--day={day} --part={1|2}) reading got");
        assertThat(run().answers()).containsExactly("21", "20", "35", "30");
    }

    @Test
    void aMainThatIgnoresItsArgumentsTeachesNothingOfOtherDays() throws Exception {
        java("src/Day1", "class Day1 {}");
        main("src/App", "System.out.println(" + SUM + ");");

        assertThat(shell.tinsel("learn", "2020/1", "21", "--yes").err()).doesNotContain("App#main(1)");
    }

    @Test
    void norIsADaysOwnMainTriedWithArgumentsThatItIgnores() throws Exception {
        main("src/Day1", "System.out.println(" + SUM + ");");

        assertThat(shell.tinsel("learn", "2020/1", "5").out()).contains("1 was tried");
    }

    @Test
    void anInstanceMainThatReadsItsArgumentsIsTriedWithThem() throws Exception {
        java(
                "src/Day1",
                "class Day1 { void main(String[] args) throws Exception { System.out.println(Integer.parseInt(args[0]) * "
                        + SUM + "); } }");

        assertThat(shell.tinsel("learn", "2020/1", "21", "42", "--yes").out()).contains("#main({1|2})");
    }

    @Test
    void aProjectThatIsNotBuiltIsToldSo() throws Exception {
        shell.write(Settings.FILE, "classpath = in\nsolutions = Day{day}*#?@2020");

        assertThat(shell.tinsel("learn", "2020/1", "21").err())
                .contains("No class on the classpath", "Compile the project");
    }

    @Test
    void aClassWhoseNameHoldsNoDayGetsAnItemForThatDayAlone() throws Exception {
        shell.write(Settings.FILE, "sources = src");
        main("src/fuel/Fuel", "System.out.println(" + SUM + ");");

        assertThat(shell.tinsel("learn", "2020/7", "21", "-", "--yes").status()).isZero();
        assertThat(settings()).startsWith("sources = src\nsolutions = fuel.Fuel#? only 7 like ");
        assertThat(run().answers()).containsExactly("21?", "?");
        assertThat(shell.tinsel("run", "2020/8").err()).contains("tinsel new 2020/8", "tinsel learn 2020/8");
    }

    @Test
    void eachClassGetsOneTryBeforeAnyGetsMore() throws Exception {
        shell.write(Settings.FILE, "sources = src");
        main("src/Cargo", "System.out.println(1 + " + SUM + ");");
        main("src/Fuel", "System.out.println(" + SUM + ");");

        Shell.Run learn = shell.tinsel("learn", "2020/7", "21", "-", "--yes");

        assertThat(learn.status()).isZero();
        assertThat(learn.err()).containsOnlyOnce("Trying Cargo");
    }

    @Test
    void aMissingLibraryGetsTheSameAdviceAsInARun() throws Exception {
        shell.write("build.gradle", "");
        java("src/Day1", "class Day1 { org.missing.Graph graph; }");

        assertThat(shell.tinsel("learn", "2020/1", "21").err()).contains("org.missing", "run the build again");
    }

    @Test
    void neitherAConstantNorWhatSubmitsCounts() throws Exception {
        java("src/Day1", """
                class Day1 {
                    static void submitAnswer(long answer) { System.err.println("SUBMIT CALLED"); }
                    int part1(List<String> lines) { return 21; }
                    int sum() throws Exception { int sum = %s; submitAnswer(sum); return sum; }
                }""".formatted(SUM));
        String before = settings();

        Shell.Run learn = shell.tinsel("learn", "2020/1", "21", "--yes");
        assertThat(learn.status()).isEqualTo(1);
        assertThat(learn.out()).contains("Nearest: Day1#part1", "class Adapter", "Day{day} via Adapter @2020");
        assertThat(learn.err()).doesNotContain("SUBMIT CALLED", "Day1#sum");
        assertThat(settings()).isEqualTo(before);
    }
}
