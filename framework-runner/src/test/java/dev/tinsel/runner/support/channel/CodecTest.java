package dev.tinsel.runner.support.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.bench.Repeat;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.loading.AssertProbe;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.play.game.GamePosition;
import dev.tinsel.runner.play.game.Show;
import dev.tinsel.runner.source.compile.CompiledFile;
import dev.tinsel.runner.source.overflow.OverflowProbe;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Ticker;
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
                new CompiledFile(new PluginJar("a", "a.jar", List.of("b")), new Day(2022, 1)),
                "C",
                List.of(AssertProbe.ON, new OverflowProbe(new Day(2022, 1))));
        return Stream.of(
                new Solve(ref, new byte[] {0, -1}, "in.txt", List.of(1, 2), Map.of("k", "█"), Map.of(1, 2000L), true),
                new Show(ref, new GamePosition(new byte[0], 2, new int[] {-5, 7}), Long.MIN_VALUE),
                new Event.Solved(
                        2,
                        Answer.of("x".repeat(70_000)),
                        1,
                        2,
                        new Doubt("why", List.of(), List.of(new Doubt.Value("1", "l"))),
                        "odd"),
                new Event.WarmedUp(),
                new Repeat.Series(
                        new long[] {Long.MAX_VALUE}, new long[0], new long[0], new long[0], List.of(), List.of()),
                new Failure(Failure.Kind.BAD_INPUT, "No.", List.of("at"), new Failure.Place(1, 2, "e", 0)),
                List.of(new HostOptions(5, "1g", true, false), Ticker.Real.INSTANCE));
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
