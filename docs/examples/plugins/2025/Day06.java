import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A grid that is cut into pieces, which are read by rows and by columns. */
class Day06 {
    record Problem(Grid digits, char operator) {}

    private final List<Problem> problems = new ArrayList<>();

    /** Each operator stands under the first column of its problem. */
    Day06(Input input) {
        Grid worksheet = input.grid().requireOnly("0123456789 +*");
        List<Point> operators = worksheet.findAll("+*");
        if (operators.isEmpty()
                || input.numbers().length != operators.size() * operators.get(0).y()) {
            throw worksheet.error(
                    new Point(0, worksheet.height() - 1),
                    "Expected full rows of numbers, then an operator for each problem.");
        }
        for (int i = 0; i < operators.size(); i++) {
            Point operator = operators.get(i);
            int end = i + 1 < operators.size() ? operators.get(i + 1).x() : worksheet.width();
            Grid digits = worksheet.crop(new Point(operator.x(), 0), end - operator.x(), operator.y());
            problems.add(new Problem(digits, worksheet.at(operator)));
        }
    }

    long part1() {
        return grandTotal(digits -> IntStream.range(0, digits.height()).mapToObj(digits::row));
    }

    long part2() {
        return grandTotal(digits -> IntStream.range(0, digits.width()).mapToObj(digits::column));
    }

    private long grandTotal(Function<Grid, Stream<String>> reading) {
        long total = 0;
        for (Problem problem : problems) {
            LongStream numbers = reading.apply(problem.digits())
                    .filter(text -> !text.isBlank())
                    .mapToLong(text -> Long.parseLong(text.replace(" ", "")));
            long result = problem.operator() == '+' ? numbers.sum() : numbers.reduce(1, Math::multiplyExact);
            total = Math.addExact(total, result);
        }
        return total;
    }
}
