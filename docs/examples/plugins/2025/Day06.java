import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** A grid that is cut into pieces, and turned so that its columns read as lines. */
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
        return grandTotal(digits -> digits);
    }

    long part2() {
        return grandTotal(Grid::turnLeft);
    }

    private long grandTotal(UnaryOperator<Grid> reading) {
        long total = 0;
        for (Problem problem : problems) {
            String rows = reading.apply(problem.digits()).toString();
            LongStream numbers = LongStream.of(Input.of(rows.replace(" ", "")).numbers());
            long result = problem.operator() == '+' ? numbers.sum() : numbers.reduce(1, Math::multiplyExact);
            total = Math.addExact(total, result);
        }
        return total;
    }
}
