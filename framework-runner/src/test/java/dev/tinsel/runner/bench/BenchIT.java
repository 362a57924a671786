package dev.tinsel.runner.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import dev.tinsel.runner.testing.Shell;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BenchIT extends InWorkspace {
    @Test
    void everyInputGetsARowWithItsFigures() throws Exception {
        shell.write("good", VALLEY);
        shell.write("bad", "what");
        Shell.Run run = shell.tinsel("bench", "blizzard", "--input=good", "--input=bad", "--budget=0.3", "--json");
        assertThat(run.column("status")).containsExactly("solved", "bad-input");
        assertThat(run.results().get(0)).containsEntry("answer1", "2").containsEntry("answer2", "6");
        Function<String, Long> figure = name -> (Long) run.results().get(0).get(name);
        assertThat(Stream.of("parseNanos", "part1Nanos", "part2Nanos").map(figure))
                .allMatch(nanos -> nanos > 0 && nanos < figure.apply("totalNanos"));
        assertThat(figure.apply("totalNanos")).isLessThan(figure.apply("firstCallNanos"));
        assertThat(figure.apply("totalSpreadNanos")).isNotNegative();
        assertThat(figure.apply("allocatedBytes")).isBetween(100L, 1_000_000L);
        assertThat(figure.apply("repeats")).isPositive();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void everyRepeatIsCheckedAndReloadForgetsStaticState() throws Exception {
        Jars.drop(shell, Jars.puzzle("Counter", 1, "", "return Answer.of(Math.min(calls++, 1));", "static int calls;"));
        Shell.Run kept = shell.tinsel("bench", "counter", "--budget=0.3", "--json");
        assertThat(kept.results().get(0)).containsEntry("status", "wrong").containsEntry("expected", "0");
        assertThat(kept.status()).isEqualTo(1);
        assertThat(shell.tinsel("bench", "counter", "--budget=0.3", "--json", "--reload")
                        .column("status"))
                .containsExactly("solved");
    }

    @Test
    void eachPluginHasAFreshWorkerAndRivalsGetRatios() throws Exception {
        for (String name : List.of("One", "Two")) {
            Jars.drop(
                    shell,
                    Jars.answering(
                            name,
                            1,
                            "System.getProperties().computeIfAbsent(\"owner\", key -> \"" + name + "\").equals(\""
                                    + name + "\") ? 1 : 0"));
        }
        Shell.Run run = shell.tinsel("bench", "2015", "--budget=0.2", "--markdown");
        assertThat(run.out()).contains("| Ratio |", "|---|", "1.00×", "| Total 2015 |");
        assertThat(run.status()).as(run.err()).isZero();
    }
}
