package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginOutputTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1000, 1_000_000})
    void eachPluginHasItsOwnCapHoweverThePrintsArrive(int piece) {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(shown, true, UTF_8);
        PluginOutput output =
                new PluginOutput(new Terminal(InputStream.nullInputStream(), stream, stream, false, false));
        byte[] prints = String.join(PluginOutput.NEXT_PLUGIN, "a".repeat(100_000), "b".repeat(60_000), "größer")
                .getBytes(UTF_8);

        for (int from = 0; from < prints.length; from += piece) {
            output.write(prints, from, Math.min(piece, prints.length - from));
        }

        String text = shown.toString(UTF_8);
        assertThat(text.indexOf("[The rest of this plugin's output is cut")).isBetween(65_536, 80_000);
        assertThat(text.substring(text.indexOf(']') + 1).strip()).isEqualTo("b".repeat(60_000) + "größer");
    }
}
