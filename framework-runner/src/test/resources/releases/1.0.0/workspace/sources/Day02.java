package aoc.y2016;

import java.util.List;

/** The source of libs/days.jar. */
public class Day02 {
    private static int calls;

    public static int part1(String text) {
        calls++;
        return text.length();
    }

    public String part2(List<String> lines) {
        return String.join("\n", lines) + " " + (calls > 0);
    }
}
