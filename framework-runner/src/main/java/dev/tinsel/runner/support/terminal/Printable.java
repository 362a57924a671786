package dev.tinsel.runner.support.terminal;

import java.util.HexFormat;

/** Writes control characters as Unicode escapes. JSON stays valid, and means the same, after this. */
public final class Printable {
    private Printable() {}

    /** Keeps line feeds and tabs. */
    static String text(String text) {
        return escape(text, "\n\t");
    }

    /** Keeps the text on one line and in its columns. */
    public static String line(String text) {
        return escape(text, "");
    }

    /** Also keeps carriage returns, with which a program writes a line again. */
    static String rewritable(String text) {
        return escape(text, "\n\t\r");
    }

    private static String escape(String text, String kept) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if ((Character.isISOControl(c) || reorders) && kept.indexOf(c) < 0) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
