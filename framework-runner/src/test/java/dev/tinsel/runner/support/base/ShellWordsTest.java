package dev.tinsel.runner.support.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellWordsTest {
    @Test
    void aPosixShellGetsSingleQuotes() {
        assertThat(ShellWords.quote("days/01.txt", '/')).isEqualTo("days/01.txt");
        assertThat(ShellWords.quote("Jo's $days", '/')).isEqualTo("'Jo'\\''s $days'");
        assertThat(ShellWords.quote("a\\b", '/')).isEqualTo("'a\\b'");
    }

    @Test
    void windowsGetsDoubleQuotesAndNoneForItsSeparator() {
        assertThat(ShellWords.quote("..\\days", '\\')).isEqualTo("..\\days");
        assertThat(ShellWords.quote("Jo's days & nights", '\\')).isEqualTo("\"Jo's days & nights\"");
    }
}
