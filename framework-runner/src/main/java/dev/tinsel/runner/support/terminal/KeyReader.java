package dev.tinsel.runner.support.terminal;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jline.utils.NonBlockingReader;

/** Reads the keys that are pressed on a {@link Screen}, and leaves out text that is pasted there. */
final class KeyReader {
    /** The characters that a terminal sends. */
    interface Source {
        /** Returns the next, or one of the constants of {@link NonBlockingReader} if none comes in time. */
        int read(long millis) throws IOException;
    }

    /** Has the terminal send a sequence before and after what is pasted. */
    static final String MARK_PASTES = "\033[?2004h";

    static final String STOP_MARKING_PASTES = "\033[?2004l";

    /** What follows the escape and a bracket or an O. */
    private static final Map<String, Integer> SEQUENCES = Map.of(
            "A",
            Screen.UP,
            "B",
            Screen.DOWN,
            "5~",
            Screen.PAGE_UP,
            "6~",
            Screen.PAGE_DOWN,
            "H",
            Screen.HOME,
            "1~",
            Screen.HOME,
            "F",
            Screen.END,
            "4~",
            Screen.END);

    private static final String PASTE_START = "200~";
    private static final String PASTE_END = "201~";
    private static final int OTHER_KEY = 0;
    private static final long SEQUENCE_MILLIS = 50;
    private static final long PASTE_MILLIS = 2000;

    /** No fingers press keys as close together as this. */
    private static final long BURST_MILLIS = 10;

    private final Source source;

    KeyReader(Source source) {
        this.source = source;
    }

    /**
     * Waits for a key, and returns all that come with it. Not every terminal marks a paste, so three characters at once
     * count as one too, unless they are a key that is held down.
     *
     * @throws EOFException if the terminal has gone
     */
    List<Integer> next(long millis) throws IOException {
        List<Integer> keys = new ArrayList<>();
        int c = source.read(millis);
        for (; c >= 0; c = source.read(BURST_MILLIS)) {
            String sequence = c == Screen.ESCAPE ? afterEscape() : "";
            if (sequence.equals(PASTE_START)) {
                skipPaste();
            } else {
                keys.add(sequence.isEmpty() ? c : SEQUENCES.getOrDefault(sequence, OTHER_KEY));
            }
        }
        if (c == NonBlockingReader.EOF) {
            throw new EOFException();
        }
        List<Integer> characters = keys.stream().filter(key -> key > 0).toList();
        return characters.size() > 2 && Set.copyOf(characters).size() > 1 ? List.of() : keys;
    }

    /** Returns nothing if the escape was a key of its own. */
    private String afterEscape() throws IOException {
        int next = source.read(SEQUENCE_MILLIS);
        if (next != '[' && next != 'O') {
            return "";
        }
        StringBuilder sequence = new StringBuilder();
        do {
            next = source.read(SEQUENCE_MILLIS);
            sequence.append((char) next);
        } while (next >= '0' && next <= ';');
        return sequence.toString();
    }

    private void skipPaste() throws IOException {
        int c;
        do {
            c = source.read(PASTE_MILLIS);
        } while (c >= 0 && !(c == Screen.ESCAPE && afterEscape().equals(PASTE_END)));
    }
}
