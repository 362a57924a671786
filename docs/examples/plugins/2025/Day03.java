import dev.tinsel.api.Input;

/** A greedy choice. Matching each line first makes a damaged one an error that points at it. */
class Day03 {
    long part1(Input input) {
        return totalJoltage(input, 2);
    }

    long part2(Input input) {
        return totalJoltage(input, 12);
    }

    private long totalJoltage(Input input, int batteries) {
        return input.lines().stream()
                .map(line ->
                        line.match("\\s*(\\d{" + batteries + ",})\\s*").get(0).text())
                .mapToLong(bank -> joltage(bank, batteries))
                .sum();
    }

    /** Each digit is the first of the highest that leave enough batteries after them. */
    private long joltage(String bank, int batteries) {
        long joltage = 0;
        int from = 0;
        for (int needed = batteries; needed > 0; needed--) {
            int best = from;
            for (int i = from; i <= bank.length() - needed; i++) {
                best = bank.charAt(i) > bank.charAt(best) ? i : best;
            }
            joltage = 10 * joltage + bank.charAt(best) - '0';
            from = best + 1;
        }
        return joltage;
    }
}
