package dev.tinsel.runner.site;

import java.time.Duration;

/**
 * The site's reply to an answer.
 *
 * @param pause how long the site wants no further answer
 * @param forSomeoneElse whether the site says that the answer belongs to another account's input
 * @param words the start of what the site wrote
 */
record Verdict(Kind kind, Duration pause, boolean forSomeoneElse, String words) {
    /** The verdict on an answer that a puzzle's page shows as accepted. */
    static final Verdict ACCEPTED = new Verdict(Kind.RIGHT, Duration.ZERO, false, "");

    /** The first four judge the answer; the others do not. */
    enum Kind {
        RIGHT,
        WRONG,
        TOO_HIGH,
        TOO_LOW,
        TOO_SOON,
        WRONG_LEVEL,
        UNKNOWN
    }

    /** Words it for the user, given the answer that was sent. The wait is left out, since that runs down. */
    String describe(String answer) {
        String judgement = switch (kind) {
            case RIGHT -> answer + " is the right answer.";
            case WRONG -> answer + " is wrong.";
            case TOO_HIGH -> answer + " is wrong: too high.";
            case TOO_LOW -> answer + " is wrong: too low.";
            case TOO_SOON -> "Not judged: it came too soon after your last answer.";
            case WRONG_LEVEL, UNKNOWN ->
                "The site's reply is no verdict that Tinsel knows, so none was recorded. "
                        + (words.isEmpty() ? "It is empty." : "It says: \"" + words + "\"");
        };
        return judgement
                + (forSomeoneElse ? " It is right for someone else: check that the input and token are yours." : "");
    }
}
