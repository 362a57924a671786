package dev.tinsel.blizzard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What {@code tinsel bench} calls the total, on the sample or on {@code -p input=FILE}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class BlizzardBasinBenchmark {
    @Param("sample")
    public String input;

    private final Puzzle puzzle = new BlizzardBasin();
    private byte[] bytes;

    @Setup
    public void read() throws IOException {
        bytes = input.equals("sample")
                ? puzzle.sample().orElseThrow().getBytes(UTF_8)
                : Files.readAllBytes(Path.of(input));
    }

    @Benchmark
    public List<Answer> parseAndSolve() {
        Solver solver = puzzle.parse(Input.of(bytes));
        return List.of(solver.part1(Context.create()), solver.part2(Context.create()));
    }
}
