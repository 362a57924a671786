package y2024;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.Span;
import dev.tinsel.api.tools.Memo;
import java.util.ArrayList;
import java.util.List;

/** A memo that recurses. Every move ends with all the robots behind it on A, so its cost depends on no other move. */
class Day21 {
    private static final Grid NUMBERS = Input.of("789\n456\n123\n 0A").grid();
    private static final Grid ARROWS = Input.of(" ^A\n<v>").grid();

    /** Keys that a robot types on a keypad, with so many more robots between it and you. */
    record Typing(String keys, Grid keypad, int robotsBehind) {}

    private final Memo<Typing, Long> presses = new Memo<>(this::fewestPresses);

    long part1(Input input) {
        return complexity(input, 2);
    }

    long part2(Input input) {
        return complexity(input, 25);
    }

    private long complexity(Input input, int robots) {
        long sum = 0;
        for (Span code : input.words()) {
            long number = code.match("(\\d+)A").get(0).number();
            sum = Math.addExact(sum, Math.multiplyExact(number, presses.get(new Typing(code.text(), NUMBERS, robots))));
        }
        return sum;
    }

    private long fewestPresses(Typing typing) {
        long total = 0;
        Point arm = typing.keypad().find('A');
        for (char key : typing.keys().toCharArray()) {
            Point target = typing.keypad().find(key);
            total += moves(typing.keypad(), arm, target).stream()
                    .mapToLong(keys -> typing.robotsBehind() == 0
                            ? keys.length()
                            : presses.get(new Typing(keys, ARROWS, typing.robotsBehind() - 1)))
                    .min()
                    .orElseThrow();
            arm = target;
        }
        return total;
    }

    /** Repeating a key is cheapest, so an arm turns at most once. It must not turn over the gap. */
    private List<String> moves(Grid keypad, Point from, Point to) {
        Point offset = to.minus(from);
        String across = (offset.x() < 0 ? "<" : ">").repeat(Math.abs(offset.x()));
        String upOrDown = (offset.y() < 0 ? "^" : "v").repeat(Math.abs(offset.y()));
        List<String> moves = new ArrayList<>();
        if (keypad.at(to.x(), from.y()) != ' ') {
            moves.add(across + upOrDown + "A");
        }
        if (keypad.at(from.x(), to.y()) != ' ') {
            moves.add(upOrDown + across + "A");
        }
        return moves;
    }
}
