package aoc;

import java.util.function.UnaryOperator;

public class Day13 implements UnaryOperator<String> {
    public String apply(String text) {
        return text.replace('\n', '+');
    }
}
