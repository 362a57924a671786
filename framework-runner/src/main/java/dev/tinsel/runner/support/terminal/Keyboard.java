package dev.tinsel.runner.support.terminal;

import java.io.EOFException;
import java.io.IOException;
import java.util.concurrent.CancellationException;

/** Standard input where somebody types it. */
public final class Keyboard {
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int DELETE = 127;

    private Keyboard() {}

    /** Tells whether standard input is a terminal. */
    public static boolean isAttached(Terminal terminal) {
        if (!terminal.in().equals(System.in)) {
            return false;
        }
        try {
            open().close();
            return true;
        } catch (IOException | IllegalStateException noTerminal) {
            return false;
        }
    }

    /**
     * Returns a line that does not show while it is typed. The keyboard must be attached.
     *
     * @throws CancellationException if the input ends first, as at Ctrl-C or Ctrl-D
     */
    public static String askHidden(Terminal terminal, String question) {
        try (org.jline.terminal.Terminal device = open()) {
            // Ctrl-C then comes as a key. At a signal, JLine could not restore the terminal until a line had been read.
            device.enterRawMode();
            terminal.prompt(question);
            StringBuilder line = new StringBuilder();
            for (int c = device.reader().read();
                    c != '\n' && c != '\r';
                    c = device.reader().read()) {
                if (c < 0 || c == CTRL_C || c == CTRL_D) {
                    throw new EOFException();
                } else if (c == DELETE || c == '\b') {
                    line.setLength(Math.max(0, line.length() - 1));
                } else {
                    line.append((char) c);
                }
            }
            return line.toString().strip();
        } catch (IOException ended) {
            throw new CancellationException("No line was entered");
        } finally {
            terminal.endLine();
        }
    }

    /** Nothing is drawn, so the kind of terminal does not matter. Closing it puts its settings back. */
    private static org.jline.terminal.Terminal open() throws IOException {
        return Screen.deviceBuilder().type("ansi").build();
    }
}
