package dev.tinsel.runner.support.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.testing.InThisJvm;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal pipe = InThisJvm.machine(Path.of("."), Map.of(), InputStream.nullInputStream(), out, out)
            .terminal();
    private final Table table = new Table(List.of("Day", "Answer", "Time"), 2);

    @Test
    void inAPipeALongAnswerWidensItsColumn() {
        table.holdsAnswers("Answer");
        add("1", "7");
        add("2", "x".repeat(40));
        table.print(pipe);

        assertThat(out.toString(UTF_8).lines())
                .hasSize(3)
                .allSatisfy(line -> assertThat(line).hasSize(3 + 2 + 40 + 2 + 4));
    }

    @Test
    void aLaterRowThatNeedsWiderColumnsGetsTheHeadingsAgain() {
        add("1", "7");
        table.print(pipe);
        add("2", "8");
        table.print(pipe);
        add("3", "123456789");
        table.print(pipe);

        assertThat(out.toString(UTF_8).lines())
                .containsExactly(
                        "Day  Answer  Time",
                        "1    7       1 ms",
                        "2    8       1 ms",
                        "",
                        "Day  Answer     Time",
                        "3    123456789  1 ms");
    }

    private void add(String day, String answer) {
        table.add(Stream.of(day, answer, "1 ms").map(Style.PLAIN::of).toList());
    }
}
