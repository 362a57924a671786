package aoc;

import java.util.function.UnaryOperator;

class Adapter {
    final String answer;

    Adapter(Class<? extends UnaryOperator<String>> type, String input) throws Exception {
        answer = type.getConstructor().newInstance().apply(input);
    }

    Object part1() {
        return answer;
    }

    Object part2() {
        return answer.length();
    }
}
