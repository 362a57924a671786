import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tinsel.runner.Tinsel;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A test for each day that has an input and a known answer. Record answers with: tinsel run --accept */
class AnswersTest {
    @TestFactory
    Stream<DynamicTest> days() {
        return Tinsel.days().stream().map(day -> dynamicTest(day, () -> check(day)));
    }

    private static void check(String day) {
        Tinsel.verify(day).ifPresent(reason -> {
            System.out.println("Skipped " + day + ": " + reason + ".");
            abort(reason);
        });
    }
}
