package dev.tinsel.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.play.web.InBrowser;
import dev.tinsel.runner.testing.Days;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.Walks;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code play --export}, read back pixel by pixel. */
class ExportIT extends InWorkspace {
    private static final int CELL = 28;
    private static final int BACKGROUND = 0x0D1524;
    private static final int WALL = 0x3B4B69;
    private static final int PLAYER = 0xFFD34D;
    private static final int GOAL = 0x4ADE80;
    private static final int FLOOR = 0x131E33;
    private static final int CHEAPEST = 0x6147D9;
    private static final int DEAREST = 0xF2E74B;
    private static final int MARK = 0xFF5FA2;

    private Gif export(String puzzle, String input, String... options) throws Exception {
        shell.write("input", input);
        Shell.Run run = shell.tinsel(
                Stream.concat(Stream.of("play", puzzle, "--input=input", "--export=out.gif"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return Gif.read(Files.readAllBytes(shell.workspace.resolve("out.gif")));
    }

    /** Returns the row whose middle cell has a colour. */
    private static int rowOf(Gif gif, int frame, int colour) {
        return IntStream.range(0, 3)
                .filter(row -> gif.colour(frame, CELL + 1, row * CELL + 1) == colour)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @Test
    void eachMoveOfARouteIsAFrameThatShowsThePlayerAndTheGoal() throws Exception {
        shell.mode = Shell.Mode.BY_THE_LAUNCHER;
        Gif gif = export("blizzard", VALLEY, "--part=2");
        assertThat(IntStream.range(0, gif.frames().size()).map(frame -> rowOf(gif, frame, PLAYER)))
                .containsExactly(0, 1, 2, 1, 0, 1, 2);
        assertThat(IntStream.range(0, 6).map(frame -> rowOf(gif, frame, GOAL))).containsExactly(2, 2, 0, 0, 2, 2);
        assertThat(gif.colour(-1, 1, 1)).isEqualTo(WALL);
        assertThat(gif.centiseconds()).containsExactly(40, 40, 40, 40, 40, 40, 200);
    }

    @Test
    void aSpeedMustBePositive() throws Exception {
        assertThat(shell.tinsel("play", "blizzard", "--export=out.gif", "--speed=0")
                        .err())
                .contains("--speed");
    }

    @Test
    void aJumpIsMarkedAtBothEndsHoweverFastTheGif() throws Exception {
        shell.addBundledPuzzles();
        Gif gif = export("donut", InBrowser.MAZE, "--speed=1000");
        int[] marked = IntStream.range(0, gif.frames().size())
                .filter(frame -> gif.colour(frame, 0, -Gif.CAPTION) == MARK)
                .toArray();
        assertThat(marked).hasSize(2);
        assertThat(gif.colour(marked[0], 11 * CELL + 1, 2 * CELL + 1)).isEqualTo(PLAYER);
        assertThat(gif.colour(marked[1], 13 * CELL + 1, 7 * CELL + 1)).isEqualTo(PLAYER);
        for (int frame : marked) {
            assertThat(gif.colour(frame, 11 * CELL - CELL / 2, 2 * CELL + CELL / 2))
                    .isEqualTo(MARK);
            assertThat(gif.colour(frame, 13 * CELL - CELL / 2, 7 * CELL + CELL / 2))
                    .isEqualTo(MARK);
        }
        assertThat(gif.colour(-1, 13 * CELL - CELL / 2, 7 * CELL + CELL / 2)).isNotEqualTo(MARK);
    }

    @Test
    void aDayWithoutAViewGivesItsLargestSearchOrTheOneChosenByNumber() throws Exception {
        Days.write(
                shell, 1, "search.from(1).bfs((n, next) -> next.accept(n + 1)).costTo(n -> n == 3);" + Days.WALK, "");
        assertSpreadsAndThenDrawsItsRoute(export("2021/1", Days.ROOM));
        assertIsATableThatGrowsRowByRow(export("2021/1", Days.ROOM, "--search=1"));
        assertThat(shell.tinsel("play", "2021/1", "--export=out.gif", "--search=3")
                        .err())
                .contains("search 2 (bfs, costTo: 6;");
    }

    private static void assertSpreadsAndThenDrawsItsRoute(Gif gif) {
        assertThat(gif.frames()).hasSize(6 + 7);
        assertThat(gif.colour(1, 1, 1)).isEqualTo(CHEAPEST);
        assertThat(gif.colour(1, 2 * CELL + 1, CELL + 1)).isEqualTo(FLOOR);
        assertThat(gif.colour(-1, 2 * CELL + 1, CELL + 1)).isEqualTo(DEAREST);
        assertThat(gif.colour(-1, 4 * CELL + 1, 2 * CELL + 1)).isEqualTo(FLOOR);
        assertThat(gif.colour(-1, CELL + 1, 1)).isEqualTo(WALL);
        assertThat(gif.colour(5, CELL, 2 * CELL + CELL / 2)).isNotEqualTo(MARK);
        assertThat(gif.colour(-1, CELL, 2 * CELL + CELL / 2)).isEqualTo(MARK);
    }

    private static void assertIsATableThatGrowsRowByRow(Gif gif) {
        assertThat(IntStream.range(0, gif.frames().size())
                        .map(frame -> IntStream.range(0, 60)
                                .filter(y -> IntStream.range(0, 200).anyMatch(x -> gif.colour(frame, x, y) == MARK))
                                .findFirst()
                                .orElse(-1)))
                .containsExactly(14, 28, 42);
    }

    @Test
    void nothingIsWrittenWithoutARoute() throws Exception {
        shell.addBundledPuzzles();
        shell.write("valley", "#.#\n#>#\n#.#\n");
        assertThat(shell.tinsel("play", "blizzard", "--input=valley", "--export=none.gif")
                        .err())
                .contains("no route");
        assertThat(shell.workspace.resolve("none.gif")).doesNotExist();
    }

    @Test
    void anExampleStandsInForAMissingInputAndIsDrawnWithoutItsHead() throws Exception {
        Days.write(shell, 1, Days.WALK, "");
        Files.delete(shell.workspace.resolve("inputs/2021/01.txt"));
        String example = "part1 = 6\n---\n" + Days.ROOM;
        shell.write("examples/2021/1.txt", example);
        assertThat(shell.tinsel("play", "2021/1", "--export=example.gif").out()).contains("on examples/2021/1.txt");
        Gif gif = export("2021/1", example);
        assertSpreadsAndThenDrawsItsRoute(gif);
        assertThat(shell.workspace.resolve("example.gif")).hasSameBinaryContentAs(shell.workspace.resolve("out.gif"));
        assertThat(gif.colour(-1, CELL / 2, CELL / 2 + 1))
                .as("the S on the route")
                .isEqualTo(BACKGROUND);
    }

    @Test
    void theBestRouteGetsTheOptions() throws Exception {
        shell.write("plugins/Walk.java", Walks.source("Walk", 1, "", Walks.FOUR_STEPS_IF_OPEN));
        assertThat(export("2015/1", "1", "--option=open=1").frames()).hasSize(5);
    }
}
