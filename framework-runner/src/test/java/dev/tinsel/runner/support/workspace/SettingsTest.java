package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.base.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @TempDir
    Path folder;

    private final ByteArrayOutputStream warnings = new ByteArrayOutputStream();

    private Settings read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private Settings read(byte[] bytes) throws IOException {
        Files.write(folder.resolve(Settings.FILE), bytes);
        PrintStream err = new PrintStream(warnings, true, UTF_8);
        Settings settings =
                Settings.read(new Workspace(folder), new Environment(Map.of("HOME", "/home/elf")), err::println);
        settings.dropAllBut(Set.of(
                "classpath",
                "contact",
                "hide",
                "inputs",
                "memory",
                "new",
                "plugins",
                "solutions",
                "sources",
                "timeout"));
        return settings;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inputs=data/{dd}.txt",
                "inputs: data/{dd}.txt",
                "  inputs data/{dd}.txt\t",
                "INPUTS = data/{dd}.txt",
                "inputs = \"data/{dd}.txt\"",
                "inputs = 'data/{dd}.txt' # it's mine",
                "inputs = \u201Cdata/{dd}.txt\u201D",
                "inputs = data\\{dd}.txt",
                "inputs = data\\\\{dd}.txt",
                "inputs = data/{dd}.txt # mine, all mine",
                "inputs = data/{dd}.txt\t#2022",
                "inputs = data/{dd}.txt // mine",
                "inputs = data/{dd}.txt;",
                "\u00A0inputs\u00A0=\u00A0data/{dd}.txt\u00A0",
                "inputs = \u202Adata/{dd}.txt\u200B",
                "\"inputs\": [\"data/{dd}.txt\"]",
                "\uFEFF# mine\r\n; and\r// more\r\ninputs = data/{dd}.txt\r\n",
                "inputs = C:\\aoc\\{dd}.txt, data/{dd}.txt"
            })
    void aPathMeansTheSameHoweverItIsTyped(String text) throws IOException {
        assertThat(read(text).paths("inputs")).containsExactly("data/{dd}.txt");
        assertThat(warnings.size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b, c/*",
                "a b;c\\*",
                "\"a b\"; \"c/*\"",
                "\"a b, c/*\"",
                "['a b', 'c/*'] # two",
                "a b, \\\n   c/*"
            })
    void soDoesAList(String value) throws IOException {
        assertThat(read("classpath = " + value).paths("classpath")).containsExactly("a b", "c/*");
    }

    @Test
    void aTildeIsTheHomeFolderAndQuotesKeepANumberSign() throws IOException {
        assertThat(read("inputs = ~/aoc/{dd}, \"try #2/{dd}\", C#/Jo's/{dd}").paths("inputs"))
                .containsExactly("/home/elf/aoc/{dd}", "try #2/{dd}", "C#/Jo's/{dd}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try #2/{dd}.txt",
                "\"data/{dd}.txt\"",
                "a\\b/{dd}",
                "a;b/{dd}",
                "~/{dd}",
                "a\u00A0b/{dd}",
                "$x/{dd}",
                "{dd}#1"
            })
    void aValueThatNamesAFileToTheLetterKeepsItsMeaning(String value) throws IOException {
        Path file = folder.resolve(value.replace("{dd}", "07"));
        Files.createDirectories(file.getParent());
        Files.createFile(file);

        assertThat(read("inputs = " + value).paths("inputs")).containsExactly(value);
    }

    @Test
    void whenBothReadingsExistAWarningSaysWhichCounts() throws IOException {
        Files.createDirectory(folder.resolve("out"));
        Files.createDirectory(folder.resolve("\"out\""));

        assertThat(read("classpath = \"out\"").paths("classpath")).containsExactly("\"out\"");
        assertThat(warnings.toString(UTF_8)).contains("line 1", "so out is passed over");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            value = {
                "\"data/{dd}.txt|quote",
                "\"data\"/{dd}.txt|quote",
                "$HOME/{dd}.txt|not expanded",
                "%USERPROFILE%\\{dd}|not expanded",
                "~jo/{dd}|not expanded",
                "data/{dd}.txt#mine|comment",
                "C:\\aoc\\{dd}.txt|Windows drive"
            })
    void anAmbiguousPathIsRefusedWithItsLineAndTheCause(String value, String cause) {
        assertThatThrownBy(() -> read("# Mine\ninputs = " + value).paths("inputs"))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("tinsel.properties, line 2: ", cause);
    }

    @Test
    void aSingleValueLosesItsQuotesAndCommentButNothingElse() throws IOException {
        Settings settings =
                read("timeout = \"90\" #slow\ncontact = \"Jo\" <jo@example.org>, Jo #1234\nmemory = # none");

        assertThat(settings.get("timeout")).hasValue("90");
        assertThat(settings.get("contact")).hasValue("\"Jo\" <jo@example.org>, Jo #1234");
        assertThat(settings.get("memory")).isEmpty();
    }

    @Test
    void anotherEncodingIsHarmlessInACommentAndRefusedInAValue() throws IOException {
        assertThat(read("# Jos\u00E9\ntimeout =\u00A05 # caf\u00E9".getBytes(WINDOWS))
                        .get("timeout"))
                .hasValue("5");
        assertThat(read("timeout = 5".getBytes(StandardCharsets.UTF_16)).get("timeout"))
                .hasValue("5");
        assertThatThrownBy(() -> read("\ninputs = jos\u00E9/{dd}".getBytes(WINDOWS)))
                .hasMessageContainingAll("line 2", "UTF-8");
    }

    @Test
    void aMistypedOrRepeatedKeyGetsAWarning() throws IOException {
        assertThat(read("timeout = 1\ntimeout = 2\nTIMEOUT = 3\ninput = x").get("timeout"))
                .hasValue("2");
        assertThat(warnings.toString(UTF_8))
                .contains(
                        "line 2: timeout is set on lines 1 and 2",
                        "line 4: there is no setting \"input\"; did you mean inputs?");
    }
}
