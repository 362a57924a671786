package dev.tinsel.runner.support.terminal;

import java.util.HexFormat;

/** Writes control characters as Unicode escapes. JSON stays valid, and means the same, after this. */
public final class Printable {
    private Printable() {}

    /** Keeps line feeds and tabs. */
    public static String text(String text) {
        return escape(text, true);
    }

    /** Keeps the text on one line and in its columns. */
    public static String line(String text) {
        return escape(text, false);
    }

    private static String escape(String text, boolean keepLayout) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if ((Character.isISOControl(c) || reorders) && !(keepLayout && (c == '\n' || c == '\t'))) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
