package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class ConsoleTraitsTest {
    private static ConsoleTraits windows(Map<String, String> variables, String... encodings) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", "Windows 11", "native.encoding", "Cp1252"));
        for (String encoding : encodings) {
            properties.put(encoding.split("=")[0] + ".encoding", encoding.split("=")[1]);
        }
        return new ConsoleTraits(properties, variables, () -> false);
    }

    @Test
    void aWindowsConsoleGetsItsCodePageAndAFileGetsUtf8() {
        ConsoleTraits jdk17 = windows(Map.of(), "sun.stderr=cp850");
        ConsoleTraits jdk21 = windows(Map.of(), "stdout=Cp1252", "stderr=cp850");

        for (ConsoleTraits screens : List.of(jdk17, jdk21)) {
            assertThat(screens.charset("out")).isEqualTo(UTF_8);
            assertThat(screens.isLive("out")).isFalse();
            assertThat(screens.charset("err")).isEqualTo(Charset.forName("cp850"));
            assertThat(screens.isLive("err")).isTrue();
        }
    }

    @Test
    void whereAllOfWindowsIsUtf8TheConsoleItselfTells() {
        Properties properties =
                windows(Map.of(), "native=UTF-8", "stdout=UTF-8").properties();

        assertThat(new ConsoleTraits(properties, Map.of("WT_SESSION", "1"), () -> true).hasColour("out"))
                .isTrue();
        assertThat(new ConsoleTraits(properties, Map.of("WT_SESSION", "1"), () -> false).isLive("out"))
                .isFalse();
    }

    @Test
    void onWindowsOnlyATerminalThatKnowsEscapesGetsColour() {
        assertThat(windows(Map.of(), "stdout=cp437").hasColour("out")).isFalse();
        assertThat(windows(Map.of("WT_SESSION", "1"), "stdout=cp437").hasColour("out"))
                .isTrue();
        assertThat(windows(Map.of("WT_SESSION", "1", "NO_COLOR", "1"), "stdout=cp437")
                        .hasColour("out"))
                .isFalse();
    }

    @Test
    void whatACodePageLacksGetsAStandIn() {
        Charset cyrillic = Charset.forName("cp866");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        new PrintStream(new EncodingStream(bytes, cyrillic), true, UTF_8).print("Ж".repeat(9000) + " 5 µs ⭐ é");

        assertThat(bytes.toString(cyrillic)).isEqualTo("Ж".repeat(9000) + " 5 us * \\u00e9");
    }
}
