package dev.tinsel.runner.adopt.program;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadLogTest {
    /** Returns the file that a part's answer may be for in place of the input, after it opened some in order. */
    private static String otherFile(String opened, boolean chosen) {
        ReadLog log = new ReadLog(() -> 0, chosen);
        for (String name : opened.split(" ", -1)) {
            boolean input = name.equals("input");
            log.add(input ? ReadLog.Kind.INPUT : ReadLog.Kind.OTHER_FILE, input ? "" : name);
        }
        return log.ofPart(Integer.MAX_VALUE).otherFile();
    }

    @ParameterizedTest
    @CsvSource({"example input, example", "input example, example", "short input, short", "input, ''"})
    void aChosenPartMayHaveSolvedAnyOtherFileThatItOpened(String opened, String expected) {
        assertThat(otherFile(opened, true)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"example input, ''", "input example, example", "input words, ''"})
    void aNamedPartIsDoubtedOnlyForASampleThatItOpenedAfterTheInput(String opened, String expected) {
        assertThat(otherFile(opened, false)).isEqualTo(expected);
    }
}
