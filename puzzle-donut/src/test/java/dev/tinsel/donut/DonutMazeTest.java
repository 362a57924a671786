package dev.tinsel.donut;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.api.view.Move;
import dev.tinsel.api.view.Role;
import dev.tinsel.api.view.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DonutMazeTest {
    private final Puzzle puzzle = new DonutMaze();

    /** A generated maze with some walls knocked through, which makes loops and joins regions. */
    private static String randomMaze(Random random) {
        char[] text = new MazeGenerator(11, 2, random.nextLong())
                .generate(1 + random.nextInt(7), random.nextInt(6))
                .toCharArray();
        int stride = 28;
        for (int holes = random.nextInt(40); holes > 0; holes--) {
            int cell = stride + random.nextInt(text.length - 2 * stride);
            if (IntStream.of(0, -1, 1, -stride, stride).allMatch(step -> "#.".indexOf(text[cell + step]) >= 0)) {
                text[cell] = '.';
            }
        }
        return new String(text);
    }

    private static Answer bruteForce(String maze, int part) {
        BruteForce rules = new BruteForce(maze, part);
        return Answer.of(rules.steps(rules.start()));
    }

    @Test
    void bothPartsAgreeWithBruteForceInEitherOrder() {
        Random random = new Random(1);
        int unsolvable = 0;
        for (int round = 0; round < 400; round++) {
            String maze = randomMaze(random);
            Solver solver = puzzle.parse(Input.of(maze));
            assertThat(solver.part2(Context.create())).as(maze).isEqualTo(bruteForce(maze, 2));
            assertThat(solver.part1(Context.create())).as(maze).isEqualTo(bruteForce(maze, 1));
            unsolvable += solver.part2(Context.create()).equals(Answer.noSolution()) ? 1 : 0;
        }
        assertThat(unsolvable).isBetween(40, 360);
    }

    @Test
    void theExampleAndTheSampleAreTheGenerators() {
        assertThat(puzzle.examples().get(0).text()).isEqualTo(new MazeGenerator(13, 3, 4).generate(4, 4));
        assertThat(puzzle.sample()).contains(new MazeGenerator(57, 15, 560).generate(17, 27));
    }

    @Test
    void theExampleAndTheSampleHaveTheBruteForcesAnswers() {
        Example example = puzzle.examples().get(0);
        assertThat(List.of(
                        example.expected(1).orElseThrow(), example.expected(2).orElseThrow()))
                .containsExactly(bruteForce(example.text(), 1), bruteForce(example.text(), 2));
        String sample = puzzle.sample().orElseThrow();
        assertThat(puzzle.parse(Input.of(sample)).part2(Context.create()))
                .isEqualTo(bruteForce(sample, 2))
                .isNotEqualTo(Answer.noSolution());
    }

    @Test
    void labelsHaveAnyLengthAndTheirOrderMattersAndEachEndFollowsItsBorder() {
        Solver solver = puzzle.parse(Input.of("""
                     #######
                   AA.......BCD
                     #######
                  BCD.......DCB
                     #######
                  DCB.......ZZ
                     #######
                """));
        assertThat(solver.part1(Context.create())).isEqualTo(Answer.of(20));
        assertThat(solver.part2(Context.create())).isEqualTo(Answer.noSolution());
    }

    @Test
    void labelsThatTouchInATightHoleAreToldApart() {
        Solver solver = puzzle.parse(Input.of("""
                  ##########
                AA..########
                  #.########
                  #..BCDE...ZZ
                  ###    ###
                  ##########
                BC..........DE
                  ##########
                """));
        assertThat(solver.part1(Context.create())).isEqualTo(Answer.of(17));
    }

    @Test
    void bouncingBetweenTwoEndsOnOneBorderMovesTwoLevels() {
        // Down twice through BC and back; then up twice, from DE's far end through FG to ZZ.
        Solver solver = puzzle.parse(Input.of("""
                    D
                    E
                  ##.##########
                  ##.##########
                AA...BC     ###
                  ###       ###
                  ##.BC     ###
                  ###       ###
                DE..###########
                  #.###########
                FG..###########
                  #############
                  ###########..FG
                  ###########.#
                  ###########..ZZ
                  #############
                """));
        assertThat(solver.part2(Context.create())).isEqualTo(Answer.of(16));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aGameFollowsTheRulesAndItsHintsAreBestFromAnywhere(int part) {
        Random random = new Random(part);
        int deepest = 0;
        for (int round = 0; round < 60; round++) {
            String maze = randomMaze(random);
            BruteForce rules = new BruteForce(maze, part);
            BruteForce.State state = rules.start();
            Scene scene = puzzle.view().orElseThrow().open(Input.of(maze), part);
            for (int turn = 0; turn < 3000 && !scene.isWon(); turn++) {
                if (turn % 500 == 0) {
                    checkBestWay(scene, rules, state);
                    deepest = Math.max(deepest, state.level());
                }
                Direction direction = Direction.values()[random.nextInt(4)];
                Optional<BruteForce.State> next = rules.after(state, direction);
                assertThat(scene.refusal(Move.step(direction)).isEmpty()).isEqualTo(next.isPresent());
                if (next.isPresent()) {
                    scene = scene.after(Move.step(direction));
                    state = next.get();
                }
            }
            assertThat(scene.frame()
                            .role(state.tile()
                                    .step(Direction.UP, topMargin(maze))
                                    .step(Direction.LEFT, leftMargin(maze))))
                    .isEqualTo(Role.PLAYER);
        }
        assertThat(deepest > 0).isEqualTo(part == 2);
    }

    private static int topMargin(String maze) {
        return (int) maze.lines().takeWhile(String::isBlank).count();
    }

    private static int leftMargin(String maze) {
        return maze.lines().anyMatch(line -> line.charAt(0) != ' ') ? 0 : 2;
    }

    private static void checkBestWay(Scene scene, BruteForce rules, BruteForce.State from) {
        OptionalLong best = rules.steps(from);
        Optional<List<Move>> way = scene.bestWay(Context.create());
        assertThat(way.isPresent()).isEqualTo(best.isPresent());
        if (way.isPresent()) {
            BruteForce.State state = from;
            for (Move move : way.get()) {
                state = rules.after(state, Direction.valueOf(move.name().toUpperCase(Locale.ROOT)))
                        .orElseThrow();
            }
            assertThat(state).isEqualTo(rules.end());
            assertThat(way.get()).hasSize((int) best.getAsLong());
        }
    }
}
