package aoc;

import java.util.List;
import java.util.stream.Stream;

public class Day10 {
    static int lines;

    public int solveA(List<String> input) {
        return lines = input.size();
    }

    public long solveB(Stream<String> input) {
        return lines * input.mapToLong(Long::parseLong).sum();
    }
}
