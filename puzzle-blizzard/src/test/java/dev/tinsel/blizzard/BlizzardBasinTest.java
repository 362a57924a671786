package dev.tinsel.blizzard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Move;
import dev.tinsel.api.view.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BlizzardBasinTest {
    private final Puzzle puzzle = new BlizzardBasin();

    private static String randomValley(Random random) {
        int width = 1 + random.nextInt(7);
        StringBuilder text = new StringBuilder(wall(random, width));
        for (int y = random.nextInt(6); y >= 0; y--) {
            text.append('#');
            random.ints(width, 0, 5).forEach(i -> text.append(".^>v<".charAt(i)));
            text.append("#\n");
        }
        return text + wall(random, width);
    }

    private static String wall(Random random, int width) {
        int gap = 1 + random.nextInt(width);
        return "#".repeat(gap) + "." + "#".repeat(width + 1 - gap) + "\n";
    }

    @Test
    void bothPartsAgreeWithBruteForceInEitherOrder() {
        Random random = new Random(1);
        Set<Boolean> outcomes = new HashSet<>();
        for (int round = 0; round < 1000; round++) {
            String valley = randomValley(random);
            BruteForce rules = new BruteForce(valley);
            Solver solver = puzzle.parse(Input.of(valley));
            assertThat(solver.part2(Context.create())).as(valley).isEqualTo(Answer.of(rules.arrival(rules.start(), 3)));
            assertThat(solver.part1(Context.create())).as(valley).isEqualTo(Answer.of(rules.arrival(rules.start(), 1)));
            outcomes.add(rules.arrival(rules.start(), 1).isPresent());
        }
        assertThat(outcomes).hasSize(2);
    }

    @Test
    void theExampleAndTheSampleAreTheGenerators() {
        assertThat(puzzle.examples().get(0).text()).isEqualTo(ValleyGenerator.generate(9, 5, 7));
        assertThat(puzzle.sample()).contains(ValleyGenerator.generate(120, 25, 1));
    }

    @Test
    void theExampleAndTheSampleHaveTheBruteForcesAnswers() {
        Example example = puzzle.examples().get(0);
        BruteForce small = new BruteForce(example.text());
        assertThat(List.of(
                        example.expected(1).orElseThrow(), example.expected(2).orElseThrow()))
                .containsExactly(
                        Answer.of(small.arrival(small.start(), 1)), Answer.of(small.arrival(small.start(), 3)));
        BruteForce full = new BruteForce(puzzle.sample().orElseThrow());
        assertThat(puzzle.parse(Input.of(puzzle.sample().orElseThrow())).part2(Context.create()))
                .isEqualTo(Answer.of(full.arrival(full.start(), 3).orElseThrow()));
    }

    @Test
    void aGameFollowsTheRulesAndItsHintsAreBestFromAnywhere() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            String valley = randomValley(random);
            BruteForce rules = new BruteForce(valley);
            BruteForce.State state = rules.start();
            Scene scene = puzzle.view().orElseThrow().open(Input.of(valley), 2);
            for (int turn = 0; turn < 25 && !scene.isWon(); turn++) {
                checkBestWay(scene, rules, state);
                Move move = scene.moves().get(random.nextInt(5));
                Optional<BruteForce.State> next = rules.after(state, move.name());
                assertThat(scene.refusal(move).isEmpty()).isEqualTo(next.isPresent());
                if (next.isPresent()) {
                    scene = scene.after(move);
                    state = next.get();
                }
            }
        }
    }

    private static void checkBestWay(Scene scene, BruteForce rules, BruteForce.State from) {
        OptionalLong best = rules.arrival(from, 3);
        Optional<List<Move>> way = scene.bestWay(Context.create());
        assertThat(way.isPresent()).isEqualTo(best.isPresent());
        if (way.isPresent()) {
            BruteForce.State state = from;
            for (Move move : way.get()) {
                state = rules.after(state, move.name()).orElseThrow();
            }
            assertThat(List.of(state.legsDone(), state.minute())).containsExactly(3, (int) best.getAsLong());
        }
    }

    @Test
    void aFrameShowsOverlapsAsDigits() {
        Scene scene = puzzle.view().orElseThrow().open(Input.of("#.###\n#>.<#\n#.^.#\n###.#"), 1);
        Frame frame = scene.after(Move.step(Direction.DOWN)).frame();
        assertThat(Stream.of(new Point(1, 1), new Point(2, 1), new Point(3, 3)).map(frame::glyph))
                .containsExactly('E', '3', 'X');
        assertThat(frame.facts()).isEqualTo(Map.of("Minute", "1"));
    }
}
