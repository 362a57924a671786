package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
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

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 1000})
    void onATerminalColoursAndReturnsWorkAndNothingElseDoes(int piece) {
        String shown = relayed("\033[1m\033[38;5;9mR\033[m\rp\033[2J\033]0;t\007\033[8m\033[31mE", piece, true);
        assertThat(shown).isEqualTo("\033[1;38;5;9mR\033[0m\rp\\u001b[2J\\u001b]0;t\\u0007\\u001b[8m\033[31mE\033[0m");
    }

    @Test
    void offATerminalAllControlCodesAreEscaped() {
        assertThat(relayed("\033[31mR\rp", 1000, false)).isEqualTo("\\u001b[31mR\\u000dp");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void onlyACallThatPrintsIsLabelledAndItsColourEndsWithIt(int piece) {
        String prints = label("silent") + label("größer\n") + "\033[31ma" + label("last") + "b\n";
        assertThat(relayed(prints, piece, true))
                .isEqualTo("Output of größer\\u000a:\n\033[31ma\033[0m\nOutput of last:\nb\n");
    }

    private static String label(String call) {
        return new String(PluginOutput.labelled(call), UTF_8);
    }

    /** Returns what a watch in lines shows of some prints, which arrive in pieces of some bytes. */
    private static String relayed(String prints, int piece, boolean onATerminal) {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(shown, true, UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), stream, stream, onATerminal, onATerminal);
        terminal.showLabels();
        PluginOutput output = new PluginOutput(terminal);
        byte[] bytes = prints.getBytes(UTF_8);
        for (int from = 0; from < bytes.length; from += piece) {
            output.write(bytes, from, Math.min(piece, bytes.length - from));
        }
        return shown.toString(UTF_8);
    }
}
