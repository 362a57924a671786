package aoc;

public class Day15_1 {
    public static void main(String[] args) {
        System.out.println("thinking");
        System.out.println("got " + 11 * new java.util.Scanner(System.in).nextInt());
    }
}
