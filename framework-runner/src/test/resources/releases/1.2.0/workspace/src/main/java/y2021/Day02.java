package y2021;

/** It overflows on purpose, as the settings say. */
class Day02 {
    Object part1(String text) {
        int hash = 7;
        for (char letter : text.toCharArray()) {
            hash = hash * 1_000_003 + letter;
        }
        return hash;
    }
}
