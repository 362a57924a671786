package dev.tinsel.runner.support.base;

import java.io.File;

/** Writes names into commands that the user is to paste into a shell. */
public final class ShellWords {
    private ShellWords() {}

    /** Quotes a name, if it needs that. */
    public static String quote(String name) {
        return quote(name, File.separatorChar);
    }

    /** On Windows, {@code cmd.exe} knows only double quotes, which no file's name can hold there. */
    static String quote(String name, char separator) {
        if (name.replace(separator, '/').matches("[\\w./-]+")) {
            return name;
        }
        return separator == '/' ? "'" + name.replace("'", "'\\''") + "'" : "\"" + name + "\"";
    }
}
