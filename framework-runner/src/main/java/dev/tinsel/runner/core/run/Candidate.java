package dev.tinsel.runner.core.run;

import java.util.Optional;

/**
 * What some solutions have to record or send for one part.
 *
 * @param whyNone the reason if there is no claim, as the rest of a sentence
 */
public record Candidate(Optional<Claim> claim, String whyNone) {
    static Candidate of(Claim claim) {
        return new Candidate(Optional.of(claim), "");
    }

    public static Candidate none(String reason) {
        return new Candidate(Optional.empty(), reason);
    }
}
