package dev.tinsel.runner.adopt.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class SettingsProposerTest {
    /** The folder {@code it's&}, as this system's shell takes it. */
    private static final String QUOTED_FOLDER = File.separatorChar == '/' ? "'it'\\''s&'" : "\"it's&\"";

    @ParameterizedTest
    @CsvSource({
        "src/main/java/aoc/Day01.java, true",
        "src/Day01.kt, true",
        "docs/examples/plugins/2022/Day01.java, false",
        "src/test/resources/old/Day02.java, false",
        "src/Main.java, false"
    })
    void aFolderLooksLikeAProjectIfItHasDaysThatNeedSettings(String file, boolean expected, @TempDir Path folder)
            throws IOException {
        SafeFiles.replace(folder.resolve(file), new byte[0]);

        assertThat(SettingsProposer.looksLikeProject(new Workspace(folder))).isEqualTo(expected);
    }

    @Test
    void tinselsOwnCheckoutDoesNot() {
        assertThat(SettingsProposer.looksLikeProject(
                        new Workspace(Path.of("..").toAbsolutePath().normalize())))
                .isFalse();
    }

    /** Writes files, each given as its path and perhaps an equals sign and its text, and proposes their settings. */
    private static Proposal propose(Path folder, String files, IntUnaryOperator askYear) throws IOException {
        for (String file : files.split(" +", -1)) {
            String[] parts = (file + "=1").split("=", -1);
            String text = parts[1].equals("long") ? "1".repeat(2000) : parts[1].replace('~', ' ');
            SafeFiles.replace(folder.resolve(parts[0]), text.getBytes(UTF_8));
        }
        return new SettingsProposer(new Workspace(folder)).propose(askYear);
    }

    private static String setting(Path folder, String files, String key) throws IOException {
        return propose(folder, files, likely -> 2020)
                .files()
                .getOrDefault(Settings.FILE, "")
                .lines()
                .filter(line -> line.startsWith(key + " = "))
                .map(line -> line.substring(key.length() + 3))
                .findFirst()
                .orElse("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/Day01.java src/Day02_Title.java src/Day12b.java src/Vec2.java src/Int16.java | Day{day}*#?@2020
            src/AOC01.java src/AOC25.java                                                    | AOC{day}*#?@2020
            src/Tuer1.java src/Tuer2.java src/Tuer3.java                                     | Tuer{day}*#?@2020
            src/w3/y16/D1.java=package~w3.y16; src/w3/y17/D3.java=package~w3.y17;            | w3.y{yy}.D{day}*#?
            y16/Day1.java=package~y16; y17/day1.java=package~y17; y17/Main.java=package~y17;  | y{yy}.Day{day}*#?
            src/d1/Part1.java=package~d1; src/d1/Part2.java=package~d1;                      | d{day}*#?@2020
            src/hill/Day1.java=package~hill; src/cave/Day2.java=package~cave;                | *.Day{day}*#?@2020
            01-hill/src/Main.java 02-cave/src/Main.java                                      | *#? from {day}* @2020
            2016/src/Day1.java 2017/src/Day1.java                                            | Day{day}*#? from {year}
            Day05_2016.java                                                                  | Day{day}*{year}*#?
            src/DaySix.java src/DaySixteen.java src/DayTwentyOnePartTwo.java                 | Day{word}*#?@2020
            day_one/src/Main.java day_two/src/Main.java                                      | *#? from day_{word} @2020
            a/UtilsDay1.java=package~a; b/Day1.java=package~b;                               | b.Day{day}*#?@2020
            src/Main.java in/day1.txt                                                        | *#?@2020
            src/Tuple2.java src/Tuple3.java src/Tuple4.java                                  | ''
            """)
    void oneItemNamesTheFamilyOfDays(String files, String item, @TempDir Path folder) throws IOException {
        assertThat(setting(folder, files, "solutions")).isEqualTo(item);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data/day2.txt data/day2-sample.txt=long data/day11.txt             | data/day{day}.txt
            d02/elves.txt d02/test.txt d11/monkeys.txt                         | d{dd}/*.txt
            day02/input.txt day02/input2.txt=22                                | day{dd}/input.txt
            src/test/resources/day02.txt src/test/resources/day11.txt          | ''
            src/test/resources/day02.txt=long                                  | src/test/resources/day{dd}.txt
            test/day02/big.txt=long test/day02/small.txt                       | test/day{dd}/big.txt
            year-19/day02.txt=long year-20/day02.txt                           | year-{yy}/day{dd}.txt
            day02.file day11.file                                              | day{dd}.file
            InputDayTwo.txt InputDayEleven.txt InputDayTwoTest.txt             | InputDay*.txt
            daytwo/DayTwo.txt dayeleven/DayEleven.txt                          | day*/Day*.txt
            text/day02.txt=---~Day~2                                           | ''
            in/2.txt in/2020/11.txt                                            | in/{year}/{dd}.txt, in/{day}.txt
            """)
    void inputsAreFoundAndSamplesAreNot(String files, String templates, @TempDir Path folder) throws IOException {
        assertThat(setting(folder, "src/Day2.java src/Day11.java " + files, "inputs"))
                .isEqualTo(templates);
    }

    @Test
    void aTemplatePackageDoesNotMakeItAskForTheYear(@TempDir Path folder) throws IOException {
        String files =
                "pom.xml src/main/java/y2016/Day01.java=package~y2016; src/main/java/template/Day01.java=package~template;";
        assertThat(propose(folder, files, likely -> {
                            throw new AssertionError("It asked for the year");
                        })
                        .files()
                        .get(Settings.FILE))
                .contains(
                        "solutions = y{year}.Day{day}*#?\n",
                        "classpath = pom.xml\n",
                        "new = src/main/java/y{year}/Day{dd}.java\n");
    }

    @Test
    void kotlinComesFromItsBuildWithTheLibrariesThatItCompilesAgainst(@TempDir Path folder) throws IOException {
        Proposal proposal = propose(folder, "build.gradle.kts src/Day01.kt", likely -> 2020);
        assertThat(proposal.steps()).contains("Build first: gradle -I tinsel.gradle classes tinselLibs");
        assertThat(proposal.files().get(Settings.FILE))
                .contains("classpath = build/classes/kotlin/main, build/libs-all/*");
        assertThat(proposal.files().get("tinsel.gradle")).contains("compileClasspath");
    }

    @Test
    void someKotlinDoesNotCostAProjectWithoutABuildItsJavaDays(@TempDir Path folder) throws IOException {
        Proposal proposal = propose(folder, "src/Day01.java src/Day02.java kotlin/Day03.kt", likely -> 2020);
        assertThat(proposal.findings()).contains("Found 2 days: 2020/1-2.");
        assertThat(proposal.files().get(Settings.FILE))
                .contains("sources = src")
                .doesNotContain("kotlin");
    }

    @Test
    void kotlinDaysAmongTheTestsAreBuiltToo(@TempDir Path folder) throws IOException {
        Proposal proposal = propose(folder, "pom.xml src/test/kotlin/Day01.kt", likely -> 2020);
        assertThat(proposal.steps()).contains("Build first: mvn test-compile");
        assertThat(proposal.files().get(Settings.FILE)).contains("classpath = target/test-classes");
    }

    @Test
    void theJdkThatThePomAsksForIsNamed(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, "pom.xml=<jdk.version>99</jdk.version> src/Day01.java", likely -> 2020)
                        .steps())
                .anyMatch(step -> step.contains("JDK 99"));
    }

    @ParameterizedTest
    @CsvSource({"all.getLast(), 21", "void~main(), 25", "all.get(0), 0"})
    void whereNoFileNamesAJdkTheSourcesSuggestOne(String code, int jdk, @TempDir Path folder) throws IOException {
        propose(folder, "src/Day01.java=" + code, likely -> 2020);
        ProjectFiles tree = new ProjectFiles(new Workspace(folder));
        List<ProjectClass> classes = tree.classesAnywhere();

        assertThat(new ProjectBuild(tree, classes, classes).jdk()).isEqualTo(jdk);
    }

    @Test
    void aProjectOfClassFilesAloneIsRunFromThem(@TempDir Path folder) throws IOException {
        ClassWriter day = new ClassWriter(0);
        day.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "aoc/Day01", null, "java/lang/Object", null);
        SafeFiles.replace(folder.resolve("out/aoc/Day01.class"), day.toByteArray());

        assertThat(setting(folder, "in/day01.txt", "classpath")).isEqualTo("out");
        assertThat(setting(folder, "in/day01.txt", "solutions")).isEqualTo("aoc.Day{day}*#?@2020");
    }

    @Test
    void theJdkThatTheIdeAsksForIsNamed(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, ".classpath=JavaSE-99 src/Day01.java", likely -> 2020)
                        .steps())
                .anyMatch(step -> step.contains("JDK 99"));
    }

    @Test
    void gradleIsAskedForTheLibrariesOfTheDaysTests(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, "build.gradle src/main/java/Day01.java", likely -> 2020)
                        .files())
                .hasSize(1);
        assertThat(propose(folder, "src/test/java/Day01Test.java", likely -> 2020)
                        .files()
                        .get("tinsel.gradle"))
                .contains("testCompileClasspath");
    }

    @Test
    void aModuleThatNeedsAnotherKeepsItsLibraries(@TempDir Path folder) throws IOException {
        String files = "util/pom.xml=<project><artifactId>util</artifactId></project> days/Day1.java"
                + " days/pom.xml=<project><dependencies><dependency><artifactId>util</artifactId></dependency></dependencies></project>";
        assertThat(setting(folder, files, "classpath")).isEqualTo("days/pom.xml");
    }

    @Test
    void aGradleBuildInASubfolderIsRunThere(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, "java/build.gradle=dependencies{api~'a'} java/src/Day1.java", likely -> 2020)
                        .steps())
                .contains("Build first: gradle -p java -I ../tinsel.gradle tinselLibs");
    }

    @Test
    void theNameOfThatSubfolderStaysOneWord(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, "it's&/build.gradle=dependencies{api~'a'} it's&/src/Day1.java", likely -> 2020)
                        .steps())
                .contains("Build first: gradle -p " + QUOTED_FOLDER + " -I ../tinsel.gradle tinselLibs");
    }

    @Test
    void aMavenBuildInASubfolderIsRunThere(@TempDir Path folder) throws IOException {
        String files = "it's&/pom.xml=<project/> it's&/src/main/java/Day1.java=import~lombok.Data; Notes.java";
        assertThat(propose(folder, files, likely -> 2020).steps())
                .contains("Build first: mvn -f " + QUOTED_FOLDER + " compile");
    }

    @Test
    void withNoBuildFileWellKnownImportsGetAPom(@TempDir Path folder) throws IOException {
        String files = "src/Day1.java=import~com.google.common.collect.Sets; src/Day1Test.java=import~org.junit.Test;";
        Proposal proposal = propose(folder, files, likely -> 2020);
        assertThat(proposal.files().get(Settings.FILE)).contains("classpath = tinsel/pom.xml");
        assertThat(proposal.files().get("tinsel/pom.xml"))
                .containsSubsequence("junit", "test", "guava", "compile")
                .doesNotContain("jupiter");
        assertThat(setting(folder, "lib/guava.jar", "classpath")).isEqualTo("lib/*");
    }

    @Test
    void twoPeoplesDaysAreNotPickedInSilence(@TempDir Path folder) throws IOException {
        assertThat(propose(folder, "ann/Day1.java=package~ann; bob/Day1.java=package~bob;", likely -> 2020)
                        .findings())
                .anyMatch(line -> line.startsWith("2020/1 is in both ann/Day1.java and bob/Day1.java."));
    }

    @Test
    void ofModulesWithTheSameLibrariesOnePomIsListed(@TempDir Path folder) throws IOException {
        String pom =
                "/pom.xml=<project><dependencies><dependency><artifactId>%s</artifactId></dependency></dependencies></project> ";
        String files = "day1" + pom.formatted("a") + "day2" + pom.formatted("a") + "day3" + pom.formatted("b")
                + "day1/Main.java";
        assertThat(propose(folder, files, likely -> 2020).files().get("tinsel.properties"))
                .contains("classpath = day1/pom.xml, day3/pom.xml\n");
    }

    @Test
    void numberedHelpersBesideAProgramAreNoDays(@TempDir Path folder) throws IOException {
        Proposal proposal =
                propose(folder, "OpCode1.java OpCode2.java OpCode3.java Fuel.java=void~main()", likely -> 2020);

        assertThat(proposal.findings()).singleElement().asString().contains("No name holds a day", "tinsel learn");
        assertThat(proposal.files().get(Settings.FILE)).contains("sources = .").doesNotContain("solutions =");
    }

    @ParameterizedTest
    @CsvSource({
        "Tuer1.java Tuer2.java Tuer3.java, true",
        "Tuer1.java Tuer2.java Tuer3.java in/day1.txt, false",
        "Day1.java, false"
    })
    void itSaysWhenItIsUnsureOfTheDays(String files, boolean unsure, @TempDir Path folder) throws IOException {
        assertThat(propose(folder, files, likely -> 2020).findings().toString().contains("tinsel learn"))
                .isEqualTo(unsure);
    }

    @ParameterizedTest
    @CsvSource({
        "pom.xml, mvn test-compile, target/test-classes",
        "build.gradle, testClasses tinselLibs, build/classes/java/test"
    })
    void testsThatUseLombokComeFromTheBuild(String build, String command, String output, @TempDir Path folder)
            throws IOException {
        Proposal proposal = propose(folder, build + " src/test/java/Day1.java=import~lombok.Data;", likely -> 2020);

        assertThat(proposal.steps()).anyMatch(step -> step.endsWith(command));
        assertThat(proposal.files().get(Settings.FILE)).contains("classpath = " + output);
    }

    @Test
    void springBootGetsAllClassesFromTheBuild(@TempDir Path folder) throws IOException {
        String files = "pom.xml src/main/java/Day1.java src/main/java/App.java=import~org.springframework.boot.Banner;";

        assertThat(setting(folder, files, "classpath")).isEqualTo("target/classes, pom.xml");
    }

    @Test
    void onWindowsAWrapperIsNamedAsItsShellsCallIt(@TempDir Path folder) throws IOException {
        SafeFiles.replace(folder.resolve("gradlew.bat"), new byte[0]);

        assertThat(ProjectBuild.wrapperIn(folder, "gradlew", '\\')).contains(".\\gradlew");
        assertThat(ProjectBuild.wrapperIn(folder, "gradlew", '/')).isEmpty();
    }

    @Test
    void aClassThatIsOnlyNamedLikeATestAddsNoFolder(@TempDir Path folder) throws IOException {
        String files = "pom.xml src/main/java/Day1.java=import~lombok.Data; src/main/java/PrimeTest.java";

        assertThat(setting(folder, files, "classpath")).isEqualTo("target/classes, pom.xml");
    }
}
