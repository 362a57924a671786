import dev.tinsel.api.*;

class Year2017Day03 {
    char part1(String text) {
        return text.charAt(text.length() - 1);
    }

    Grid part2(Grid picture) {
        return picture;
    }
}
