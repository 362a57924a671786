package dev.tinsel.runner.support.base;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads pictures in the site's two fonts. A shape that is not exactly a known letter makes the whole unreadable. */
public final class Letters {
    private static final Font SMALL = new Font("ABCEFGHIJKLOPRSUYZ", """
            .##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####
            #..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
            #..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
            #### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
            #..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
            #..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####
            """);
    private static final Font LARGE = new Font("ABCEFGHJKLNPRXZ", """
            ..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######
            .#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#
            #....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#
            #....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.
            #....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..
            ###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...
            #....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....
            #....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....
            #....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....
            #....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######
            """);

    private Letters() {}

    /** Returns what a picture spells, whichever of its symbols is the ink, and whatever its margins or its heading. */
    public static Optional<String> in(String picture) {
        if (picture.indexOf('\n') < 0) {
            return Optional.empty();
        }
        // Some editors put a variation selector after each emoji.
        List<int[]> rows = rowsOf(picture.replace("\uFE0F", "").replaceFirst("\\A\\s*+\\p{L}.*: *\\R", ""));
        // A third symbol may indent the picture.
        int[] symbols =
                rows.stream().flatMapToInt(Arrays::stream).distinct().limit(4).toArray();
        for (int i = 0; i < symbols.length && symbols.length <= 3; i++) {
            int ink = symbols[i];
            List<int[]> inked = inked(rows, ink);
            if (inked.size() == SMALL.height || inked.size() == LARGE.height) {
                Font font = inked.size() == SMALL.height ? SMALL : LARGE;
                String columns = columns(inked, ink);
                Optional<String> letters =
                        font.read(columns).or(() -> halved(columns).flatMap(font::read));
                if (letters.isPresent()) {
                    return letters;
                }
            }
        }
        return Optional.empty();
    }

    /** Returns an answer as the site takes it: a picture's letters, or else the {@link #trimmed} text. */
    public static String spelt(String answer) {
        return in(answer).orElse(trimmed(answer));
    }

    /** Takes the space off an answer of one line. Several lines stay as they are, since a picture needs its margin. */
    public static String trimmed(String answer) {
        String stripped = answer.strip();
        return stripped.indexOf('\n') < 0 ? stripped : answer;
    }

    /** Tells whether two answers are the same to the site. Space around them does not count. */
    public static boolean same(String one, String other) {
        return one.equals(other) || spelt(one).strip().equals(spelt(other).strip());
    }

    private static List<int[]> rowsOf(String picture) {
        return picture.lines().map(line -> line.codePoints().toArray()).toList();
    }

    /** Leaves out the rows above and below the ink. */
    private static List<int[]> inked(List<int[]> rows, int ink) {
        int[] numbers = IntStream.range(0, rows.size())
                .filter(y -> Arrays.stream(rows.get(y)).anyMatch(symbol -> symbol == ink))
                .toArray();
        return rows.subList(numbers[0], numbers[numbers.length - 1] + 1);
    }

    /** Makes a character of each column, with a bit for each row, so that a letter is a short text to look for. */
    private static String columns(List<int[]> rows, int ink) {
        char[] columns =
                new char[rows.stream().mapToInt(row -> row.length).max().orElse(0)];
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length; x++) {
                columns[x] |= (char) (rows.get(y)[x] == ink ? 1 << y : 0);
            }
        }
        return new String(columns).replaceAll("\\A\0+|\0+\\z", "");
    }

    /** People print each cell twice, or with a space after it, to make it square. */
    private static Optional<String> halved(String columns) {
        String half = columns.replaceAll("(?s)(.).", "$1");
        boolean doubled = columns.equals(half.replaceAll("(?s).", "$0$0"));
        boolean spaced = columns.equals(String.join("\0", half.split("", 0)));
        return doubled || spaced ? Optional.of(half) : Optional.empty();
    }

    private static final class Font {
        private final String alphabet;
        private final String specimen;
        private final int height;

        Font(String alphabet, String specimen) {
            this.alphabet = alphabet;
            this.specimen = specimen;
            this.height = specimen.length() / (specimen.indexOf('\n') + 1);
        }

        Optional<String> read(String columns) {
            List<String> shapes = List.of(columns(rowsOf(specimen), '#').split("\0+", -1));
            // The small Y fills its cell, and so touches the next letter.
            String y = alphabet.contains("Y") ? shapes.get(alphabet.indexOf('Y')) : "\0";
            StringBuilder letters = new StringBuilder();
            for (String shape : columns.replace(y, y + "\0").split("\0+", 0)) {
                if (!shapes.contains(shape)) {
                    return Optional.empty();
                }
                letters.append(alphabet.charAt(shapes.indexOf(shape)));
            }
            return Optional.of(letters.toString());
        }
    }
}
