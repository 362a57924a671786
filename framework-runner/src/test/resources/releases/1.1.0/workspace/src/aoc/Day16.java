package aoc;

public class Day16 {
    public int part1() {
        return 16;
    }

    public int part2() {
        throw new IllegalStateException("not yet");
    }
}
