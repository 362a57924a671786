package aoc;

import java.nio.file.*;

public class Day11 {
    public static void main(String[] args) throws Exception {
        var lines = Files.readAllLines(Path.of("data/2017/day11.txt"));
        System.out.println("Part 1: " + lines.get(0));
        System.out.println("Part 2: " + String.join("", lines));
        System.exit(0);
    }
}
