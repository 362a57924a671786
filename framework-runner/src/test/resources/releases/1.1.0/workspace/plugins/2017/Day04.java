import dev.tinsel.api.*;

class Day04 {
    Object part1(Input input) {
        return input.lines().get(0).number();
    }

    Object part2(Input input) {
        return Answer.noSuchPart();
    }
}
