import dev.tinsel.api.Context;
import dev.tinsel.api.tools.Hashes;
import java.util.Iterator;
import java.util.stream.Stream;

/** Millions of hashes, and characters as an answer. The example file asks for fewer zeros, to be quick. */
class Day05 {
    private static final int LENGTH = 8;

    char[] part1(String door, Context context) {
        char[] password = new char[LENGTH];
        Iterator<String> clues = clues(door, context);
        for (int place = 0; place < LENGTH; place++) {
            password[place] = clues.next().charAt(0);
        }
        return password;
    }

    char[] part2(String door, Context context) {
        char[] password = new char[LENGTH];
        Iterator<String> clues = clues(door, context);
        for (int known = 0; known < LENGTH; ) {
            String clue = clues.next();
            int place = Character.digit(clue.charAt(0), 16);
            if (place < LENGTH && password[place] == 0) {
                password[place] = clue.charAt(1);
                known++;
            }
        }
        return password;
    }

    /** Returns what follows the zeros, of each hash that starts with enough of them. */
    private static Iterator<String> clues(String door, Context context) {
        String zeros = "0".repeat(Math.toIntExact(context.option("zeros", 5)));
        return Stream.iterate(0, index -> index + 1)
                .map(index -> Hashes.md5(door + index))
                .filter(hash -> hash.startsWith(zeros))
                .map(hash -> hash.substring(zeros.length()))
                .iterator();
    }
}
