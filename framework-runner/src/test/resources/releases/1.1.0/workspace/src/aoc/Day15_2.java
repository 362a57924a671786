package aoc;

public class Day15_2 {
    public static void main(String[] args) {
        System.out.println("thinking");
        System.out.println("got " + 21 * new java.util.Scanner(System.in).nextInt());
    }
}
