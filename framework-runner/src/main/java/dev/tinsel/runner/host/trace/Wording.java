package dev.tinsel.runner.host.trace;

import dev.tinsel.api.Point;
import dev.tinsel.runner.host.Trace;
import java.util.ArrayList;
import java.util.List;

/** Puts states into words. This runs the plugin's {@code toString}, which may be long, or throw. */
final class Wording {
    private static final String LEFT_OUT = "(the states' texts are too long to keep them all)";
    private static final int LONGEST_TEXT = 1000;
    /** Each list has this much room besides, so that a short one keeps even long texts. */
    private static final int LEAST_CHARACTERS = 100_000;

    private Wording() {}

    /** Takes how many characters may be asked of the states, for each of them on average. */
    static Trace.States columns(List<Visit> visits, int charactersEach) {
        int size = visits.size();
        Trace.States states =
                new Trace.States(new long[size], new int[size], new int[size], new long[size], new ArrayList<>(size));
        long room = LEAST_CHARACTERS + (long) charactersEach * size;
        for (int i = 0; i < size; i++) {
            Visit visit = visits.get(i);
            Point place = visit.place();
            states.ordinals()[i] = visit.ordinal();
            states.xs()[i] = place == null ? Trace.NOWHERE : place.x();
            states.ys()[i] = place == null ? 0 : place.y();
            states.costs()[i] = visit.cost();
            String text = room > 0 ? text(visit.state()) : LEFT_OUT;
            room -= text.length();
            states.texts().add(text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text);
        }
        return states;
    }

    private static String text(Object state) {
        try {
            return String.valueOf(state.toString());
        } catch (RuntimeException | StackOverflowError e) {
            return "(toString() threw " + e.getClass().getSimpleName() + ")";
        }
    }
}
