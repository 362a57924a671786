package dev.tinsel.runner.store;

import java.time.Duration;

/**
 * The site's reply to an answer.
 *
 * @param pause how long the site wants no further answer
 * @param forSomeoneElse whether the site says that the answer belongs to another account's input
 * @param words the start of what the site wrote
 */
public record Verdict(Kind kind, Duration pause, boolean forSomeoneElse, String words) {
    /** The verdict on an answer that a puzzle's page shows as accepted. */
    public static final Verdict ACCEPTED = new Verdict(Kind.RIGHT, Duration.ZERO, false, "");

    /** The first four judge the answer; the others do not. */
    public enum Kind {
        RIGHT,
        WRONG,
        TOO_HIGH,
        TOO_LOW,
        TOO_SOON,
        WRONG_LEVEL,
        UNKNOWN
    }
}
