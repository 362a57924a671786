package dev.tinsel.runner.host.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.GamePosition;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CodecTest {
    private static Object read(byte[] bytes) throws IOException {
        return new Codec().read(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    private static byte[] write(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Codec().write(new DataOutputStream(bytes), value);
        return bytes.toByteArray();
    }

    static Stream<Object> messages() {
        PuzzleRef ref = new PuzzleRef(
                new ClassSource("a", null, new Day(2022, 1), List.of("b"), Recipe.plain(String.class)), "C");
        return Stream.of(
                new Request.Solve(ref, new byte[] {0, -1}, List.of(1, 2), Map.of("k", "█"), Map.of(1, 2000L), true),
                new Request.Show(ref, new GamePosition(new byte[0], 2, new int[] {-5, 7}), Long.MIN_VALUE),
                new Event.Solved(
                        2,
                        Answer.of("x".repeat(70_000)),
                        1,
                        2,
                        new Doubt("why", List.of(), List.of(new Doubt.Value("1", "l"))),
                        "odd"),
                new Event.WarmedUp(),
                new Reply.Series(
                        new long[] {Long.MAX_VALUE}, new long[0], new long[0], new long[0], List.of(), List.of()),
                new Failure(Failure.Kind.BAD_INPUT, "No.", List.of("at"), new Failure.Place(1, 2, "e", 0)),
                new WorkerSetup(new Limits(5, "1g", true, false, true), Ticker.Real.INSTANCE));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void aMessageArrivesAsItWasSent(Object message) throws IOException {
        assertThat(read(write(message))).usingRecursiveComparison().isEqualTo(message);
    }

    @Test
    void theAnswersWithoutATextStayApartFromTheirWords() throws IOException {
        List<Answer> answers = List.of(Answer.noSolution(), Answer.noSuchPart(), Answer.of("no solution"));

        assertThat(read(write(answers))).isEqualTo(answers);
    }

    @Test
    void aForeignTypeOrACutMessageIsRefused() throws IOException {
        assertThatThrownBy(() -> read(write(TimeUnit.DAYS))).hasMessageContaining("Foreign type");
        assertThatThrownBy(() -> read(Arrays.copyOf(write("text"), 6))).isInstanceOf(IOException.class);
    }
}
