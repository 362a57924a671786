package dev.tinsel.runner.support.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyReaderTest {
    /** Reads characters that all come at once. */
    private static List<Integer> keysIn(String sent) throws IOException {
        Iterator<Integer> characters = sent.chars().iterator();
        return new KeyReader(millis -> characters.hasNext() ? characters.next() : NonBlockingReader.READ_EXPIRED)
                .next(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033[200~q\033[201~", "\033[200~a\033[Bq\n\033[201~", "\033[200~never ended", "quit"})
    void pastedTextPressesNoKeys(String pasted) throws IOException {
        assertThat(keysIn(pasted)).isEmpty();
    }

    @Test
    void keysThatAreQuickOrHeldDownCount() throws IOException {
        assertThat(keysIn("\033[200~text\033[201~s")).containsExactly((int) 's');
        assertThat(keysIn("qs")).containsExactly((int) 'q', (int) 's');
        assertThat(keysIn("jjjj")).hasSize(4);
        assertThat(keysIn("\033[A\033OB\033[6~\033"))
                .containsExactly(Screen.UP, Screen.DOWN, Screen.PAGE_DOWN, Screen.ESCAPE);
    }
}
