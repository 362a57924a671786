package dev.tinsel.api;

import java.util.Locale;

/** The symbols that a {@link Grid} can hold: printable ASCII, one byte each. */
final class Symbols {
    private Symbols() {}

    static boolean isPrintable(char symbol) {
        return symbol >= ' ' && symbol <= '~';
    }

    /** Returns the byte for a symbol that is to stand at a column and row. */
    static byte cell(char symbol, int x, int y) {
        if (!isPrintable(symbol)) {
            throw new IllegalArgumentException("A grid holds printable ASCII, such as # and ., but (" + x + ", " + y
                    + ") is given " + quote(symbol) + (symbol == 0 ? ". Was that cell never set?" : "."));
        }
        return (byte) symbol;
    }

    /** Names any character in a message. */
    static String quote(char symbol) {
        return isPrintable(symbol) ? "'" + symbol + "'" : String.format(Locale.ROOT, "U+%04X", (int) symbol);
    }
}
