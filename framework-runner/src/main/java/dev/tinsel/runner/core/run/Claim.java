package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import java.util.List;
import java.util.Optional;

/** An answer with where it came from. Only {@link AnswerGate} makes one, and nothing else is recorded or sent. */
public final class Claim {
    private final Day day;
    private final int part;
    private final String text;
    private final InputSnapshot input;
    private final CodeDigest code;
    private final Optional<String> part1Answer;
    private final List<String> warnings;

    /**
     * Makes one.
     *
     * @param answer a picture of letters counts as what it spells
     * @param code of no files, for an answer that the user typed or the site gave
     * @param part1Answer see {@link #part1Answer}
     * @param warnings what the user should hear before it is sent
     */
    Claim(
            Day day,
            int part,
            String answer,
            InputSnapshot input,
            CodeDigest code,
            Optional<String> part1Answer,
            List<String> warnings) {
        this.day = day;
        this.part = part;
        this.text = Letters.spelt(answer);
        this.input = input;
        this.code = code;
        this.part1Answer = part1Answer.map(Letters::spelt);
        this.warnings = warnings;
    }

    public Day day() {
        return day;
    }

    public int part() {
        return part;
    }

    public String text() {
        return text;
    }

    public InputSnapshot input() {
        return input;
    }

    /** Returns what part 1 of the same solution gave for the same input. */
    public Optional<String> part1Answer() {
        return part1Answer;
    }

    List<String> warnings() {
        return warnings;
    }

    /** Tells whether its input and its code are still as they were, so that a new run would give it again. */
    public boolean isCurrent() {
        return input.isOnDisk() && code.isOnDisk();
    }
}
