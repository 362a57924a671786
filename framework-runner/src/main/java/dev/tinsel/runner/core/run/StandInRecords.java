package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import java.util.Map;
import java.util.Optional;

/**
 * The known answers that are stored under the hash of a stand-in, as Tinsel 1.2 stored those of a day that opens its own
 * file. Nothing tells which file such an answer was for, so it can confirm a result but not make it wrong. Once it has, it
 * is recorded for that file too.
 */
final class StandInRecords {
    private StandInRecords() {}

    /** Returns the answer of such a record, unless the file that the day read has a known answer of its own. */
    static Optional<String> answerFor(Map<String, String> known, Day day, int part, InputSnapshot input) {
        return input.standIn()
                .filter(standIn -> !known.containsKey(KnownAnswers.key(day, part, input.hash())))
                .map(standIn -> known.get(KnownAnswers.key(day, part, standIn.hash())));
    }

    /** Tells whether the answer of such a record has been recorded for some file since. */
    static boolean isTiedToAFile(Map<String, String> known, Day day, int part, String answer) {
        String prefix = KnownAnswers.key(day, part, "");
        return known.entrySet().stream()
                        .filter(entry -> entry.getKey().startsWith(prefix) && Letters.same(entry.getValue(), answer))
                        .count()
                > 1;
    }
}
