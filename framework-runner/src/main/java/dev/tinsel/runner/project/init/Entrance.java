package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one day is entered, in the notation of the {@code solutions} setting but with its own names and numbers.
 *
 * @param types the classes of its parts, or the one of the whole day
 * @param call what follows the class, such as <code>#solve{A|B}</code>
 * @param reach all that its code may do
 * @param fed whether it is handed its input
 * @param via the class to call in place of the day's own, or null
 */
record Entrance(
        Day day,
        List<Declared> types,
        String call,
        Codebase.Reach reach,
        boolean fed,
        @Nullable Declared via) {
    Declared type() {
        return types.get(0);
    }

    /** Tells whether a whole program is run, which may do more than solve. */
    boolean runsMain() {
        return call.matches(".*#main(\\(.*)?") || !(call.contains("|") || types.size() > 1);
    }
}
