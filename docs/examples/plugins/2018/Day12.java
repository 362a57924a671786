import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.search.Start;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A cycle that drifts: the pattern of plants comes again, but further along the row. */
class Day12 {
    record Header(String pots) {}

    record Rule(String around, char next) {}

    /** The pots from the first plant to the last, and how far the last generation moved the first. */
    record Row(String pots, int moved) {
        static Row trimmed(String pots, int firstPot) {
            int first = pots.indexOf('#');
            return first < 0
                    ? new Row("", 0)
                    : new Row(pots.substring(first, pots.lastIndexOf('#') + 1), firstPot + first);
        }
    }

    private final Row start;
    private final Set<String> growing;

    Day12(Input input) {
        start = Row.trimmed(
                input.lines().get(0).as(Header.class, "initial state: {}").pots(), 0);
        growing = input.skipLines(1).linesAs(Rule.class, "{} => {}").stream()
                .filter(rule -> rule.next() == '#')
                .map(Rule::around)
                .collect(Collectors.toSet());
    }

    long part1(Context context) {
        return sumOfPots(20, context);
    }

    long part2(Context context) {
        return sumOfPots(50_000_000_000L, context);
    }

    private long sumOfPots(long generations, Context context) {
        Start.Iteration<Row> rows = context.search().from(start).iterate(this::grow);
        long firstPot = start.moved() + rows.totalAfter(generations, Row::moved);
        String pots = rows.after(generations).pots();
        return IntStream.range(0, pots.length())
                .filter(pot -> pots.charAt(pot) == '#')
                .mapToLong(pot -> firstPot + pot)
                .sum();
    }

    private Row grow(Row row) {
        String padded = "...." + row.pots() + "....";
        String next = IntStream.rangeClosed(0, padded.length() - 5)
                .mapToObj(left -> growing.contains(padded.substring(left, left + 5)) ? "#" : ".")
                .collect(Collectors.joining());
        return Row.trimmed(next, -2);
    }
}
