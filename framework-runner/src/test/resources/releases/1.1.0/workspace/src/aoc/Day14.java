package aoc;

import java.util.Scanner;

public class Day14 {
    static int solve(int part, Scanner input) {
        return 100 * part + input.nextInt();
    }
}
