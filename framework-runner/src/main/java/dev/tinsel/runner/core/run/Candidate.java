package dev.tinsel.runner.core.run;

import java.util.Optional;

/**
 * What some solutions have to record or send for one part.
 *
 * @param whyNone the reason if there is no claim, as the rest of a sentence
 * @param yieldsToForce whether the user may overrule that reason when sending
 */
public record Candidate(Optional<Claim> claim, String whyNone, boolean yieldsToForce) {
    static Candidate of(Claim claim) {
        return new Candidate(Optional.of(claim), "", false);
    }

    public static Candidate none(String reason) {
        return new Candidate(Optional.empty(), reason, false);
    }

    static Candidate heldBack(String reason) {
        return new Candidate(Optional.empty(), reason, true);
    }
}
