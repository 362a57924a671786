package dev.tinsel.runner.support.base;

/** Writes names into commands that the user is to paste into a shell. */
public final class ShellWords {
    private ShellWords() {}

    /** Quotes a name, if it needs that. */
    public static String quote(String name) {
        return name.matches("[\\w./-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
