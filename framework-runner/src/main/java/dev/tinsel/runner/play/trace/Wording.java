package dev.tinsel.runner.play.trace;

import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Puts states and numbers into words. It runs the plugin's {@code toString}, which may be long, or throw. */
public final class Wording {
    private static final String LEFT_OUT = "(the states' texts are too long to keep them all)";
    private static final int LONGEST_TEXT = 1000;
    private static final int LONGEST_WHOLE_TEXT = 1_000_000;
    /** Each list has this much room besides, so that a short one keeps even long texts. */
    private static final int LEAST_CHARACTERS = 100_000;
    /** Long texts take long to make, though they are then cut. So a list asks for only this much more than it keeps. */
    private static final long MOST_CUT_OFF = 12_000_000;

    private Wording() {}

    /** Returns a number with its noun, such as {@code 1 state} or {@code 1,200 states}. */
    public static String count(Number count, String noun) {
        String digits = number(count);
        return digits + " " + noun + (digits.equals("1") ? "" : "s");
    }

    /** Returns a whole number with commas between its thousands. */
    public static String number(Number whole) {
        return String.format(Locale.ROOT, "%,d", whole);
    }

    /** Returns the text of a state that is an answer. Only an enormous one is cut. */
    static String whole(Object state) {
        return cut(text(state), LONGEST_WHOLE_TEXT);
    }

    /**
     * Each text gets an equal share of the room. Of very long texts, only evenly spaced ones are asked for, and those of
     * states with a note.
     *
     * @param charactersEach the least share
     */
    static Trace.States columns(String measure, List<Visit> visits, int charactersEach) {
        int size = visits.size();
        Trace.States states = new Trace.States(
                measure,
                new long[size],
                new int[size],
                new int[size],
                new long[size],
                new ArrayList<>(size),
                new ArrayList<>(size));
        int share = Math.min(LONGEST_TEXT, charactersEach + LEAST_CHARACTERS / Math.max(1, size));
        long cutOff = 0;
        for (int i = 0; i < size; i++) {
            Visit visit = visits.get(i);
            Point place = visit.place();
            states.ordinals()[i] = visit.ordinal();
            states.xs()[i] = place == null ? Trace.NOWHERE : place.x();
            states.ys()[i] = place == null ? 0 : place.y();
            states.values()[i] = visit.value();
            states.notes().add(visit.note());
            long allowed = visit.note().isEmpty() ? MOST_CUT_OFF * (i + 1) / size : 2 * MOST_CUT_OFF;
            String text = cutOff <= allowed ? text(visit.state()) : LEFT_OUT;
            cutOff += Math.max(0, text.length() - share);
            states.texts().add(cut(text, share));
        }
        return states;
    }

    private static String cut(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "..." : text;
    }

    private static String text(Object state) {
        try {
            return String.valueOf(state.toString());
        } catch (RuntimeException | StackOverflowError e) {
            return "(toString() threw " + e.getClass().getSimpleName() + ")";
        }
    }
}
