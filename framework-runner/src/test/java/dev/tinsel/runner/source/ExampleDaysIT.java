package dev.tinsel.runner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The plain classes of docs/examples, which is laid out as a workspace. They are run in the package, so that
 * {@link PackageIT} finds them compiled. */
class ExampleDaysIT {
    private static final Path EXAMPLES = Shell.PACKAGE.resolve("docs/examples");
    private static final String DAY_OF_ONE_PART = "2025/12";

    @Test
    void everyPartOfEveryDayPassesItsExample() throws Exception {
        List<Path> files;
        try (Stream<Path> tree = Files.walk(EXAMPLES)) {
            files = tree.filter(Files::isRegularFile).map(EXAMPLES::relativize).toList();
        }
        List<String> days = files.stream()
                .filter(file -> file.startsWith("plugins") && file.getNameCount() == 3)
                .map(file -> file.getName(1) + "/"
                        + Integer.parseInt(file.getName(2).toString().replaceAll("\\D", "")))
                .toList();

        Shell.Run run = new Shell(EXAMPLES).tinsel("run", "--examples", "--json");

        assertThat(run.problems()).isEmpty();
        assertThat(days)
                .isNotEmpty()
                .allSatisfy(day -> assertThat(run.results())
                        .filteredOn(row -> day.equals(row.get("puzzle")))
                        .as(day)
                        .extracting(row -> row.get("verified"))
                        .isEqualTo(day.equals(DAY_OF_ONE_PART) ? List.of(true) : List.of(true, true)));
        assertThat(run.status()).isZero();
    }

    @Test
    void regionsWithoutAnyShapeAreNoInput() throws Exception {
        Shell.Run run = new Shell(EXAMPLES).piped("3 4\n5 6\n", "run", "2025/12", "--part=1", "--input=-", "--json");

        assertThat(run.column("status")).containsExactly("bad-input");
    }
}
