package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.BooleanSupplier;

/** Works out from a JVM's properties and variables what its streams, {@code out} and {@code err}, can show.
 *
 * @param hasConsole tells whether standard input and output both lead to a console
 */
record ConsoleTraits(Properties properties, Map<String, String> variables, BooleanSupplier hasConsole) {
    /** Java cannot switch escapes on in a Windows console, so it goes by the terminals that have them on. */
    private static final List<String> COLOUR_ON_WINDOWS =
            List.of("WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR", "ConEmuPID", "ANSICON", "TERM");

    private static final int USUAL_COLUMNS = 80;
    private static final int WINDOWS_COLUMNS = 120;

    @SuppressWarnings("SystemConsoleNull") // It is null for a pipe with the kind of console that is chosen here.
    static ConsoleTraits ofThisJvm() {
        return new ConsoleTraits(System.getProperties(), System.getenv(), () -> {
            // From JDK 22 to 24, the usual kind of console is there even for a pipe.
            System.setProperty("jdk.console", "java.base");
            return System.console() != null;
        });
    }

    /** A file or a pipe always gets UTF-8, and so does a terminal whose locale says no more than ASCII. */
    Charset charset(String stream) {
        String name = encoding(stream);
        try {
            Charset own = name.isEmpty() || !isTerminal(stream) ? UTF_8 : Charset.forName(name);
            return own.equals(StandardCharsets.US_ASCII) ? UTF_8 : own;
        } catch (IllegalArgumentException unknownToJava) {
            return UTF_8;
        }
    }

    boolean isLive(String stream) {
        return isTerminal(stream) && !"dumb".equals(variables.get("TERM"));
    }

    /** Returns the width of standard output, or 0 if it is no terminal. Only the shell launcher can measure it. */
    int columns() {
        if (!isLive("out")) {
            return 0;
        }
        for (String told :
                List.of(properties.getProperty("tinsel.columns", ""), variables.getOrDefault("COLUMNS", ""))) {
            if (told.matches("[1-9]\\d{1,3}")) {
                return Integer.parseInt(told);
            }
        }
        return isWindows() ? WINDOWS_COLUMNS : USUAL_COLUMNS;
    }

    boolean hasColour(String stream) {
        return isLive(stream)
                && variables.getOrDefault("NO_COLOR", "").isBlank()
                && (!isWindows() || COLOUR_ON_WINDOWS.stream().anyMatch(variables::containsKey));
    }

    /**
     * The shell launcher says which streams are terminals. A batch file cannot tell, but on Windows Java names a
     * console's code page for the streams that lead to one, and for the others nothing or the system's encoding. Where that is the console's too, as with UTF-8 for
     * the whole system, only the console itself tells.
     */
    private boolean isTerminal(String stream) {
        if (properties.getProperty("tinsel.terminals", "").contains(stream)) {
            return true;
        }
        if (!isWindows() || encoding(stream).isEmpty()) {
            return false;
        }
        return properties.containsKey("sun.std" + stream + ".encoding")
                || !encoding(stream).equals(properties.getProperty("native.encoding"))
                || hasConsole.getAsBoolean();
    }

    private String encoding(String stream) {
        String old = properties.getProperty("sun.std" + stream + ".encoding", "");
        return properties.getProperty("std" + stream + ".encoding", old);
    }

    private boolean isWindows() {
        return properties.getProperty("os.name", "").startsWith("Windows");
    }
}
