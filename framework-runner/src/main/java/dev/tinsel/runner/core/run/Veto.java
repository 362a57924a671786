package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.support.base.Day;
import java.util.Optional;

/** What a feature knows against an answer. The {@link AnswerGate} asks each one that is bound, and records nothing that it rules out. */
public interface Veto {
    /** Says why an answer cannot be right for an input, as the rest of a sentence; or nothing if it may be. */
    Optional<String> against(Day day, int part, InputSnapshot input, String answer);
}
