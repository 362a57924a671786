package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Ref;
import dev.tinsel.runner.workspace.Day;

/**
 * One solution of one day.
 *
 * @param source tells it from other solutions of the day: its file's name, and its class if the file has several
 * @param bundled whether it comes with Tinsel
 */
public record Plugin(Ref ref, Day day, String title, String source, boolean bundled) {
    /** Tells whether a user's name for a source means this one, with or without the file's extension. */
    public boolean isFrom(String name) {
        String file = ref.source().name();
        return name.equalsIgnoreCase(source)
                || name.equalsIgnoreCase(file)
                || name.equalsIgnoreCase(file.replaceFirst("\\.(jar|java)$", ""));
    }

    public String label() {
        return day + " " + title;
    }
}
