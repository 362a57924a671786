package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.tools.Counter;
import dev.tinsel.api.tools.DisjointSets;
import dev.tinsel.api.tools.Memo;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ArrayInRecordTest {
    private static final String NAMES_CELLS = "The component cells of the record Board is an array (int[])";

    private interface Piece {}

    private record Board(int[] cells) implements Piece {}

    private record Game(int turn, Board board) {}

    private record Match(int turn, Board mine, Board yours) {}

    private record Pair<A, B>(A first, B second) {}

    private record Holder(Piece piece) {}

    private record Compared(int[] cells) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Compared that && Arrays.equals(cells, that.cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }
    }

    private final Search search = Context.create().search();

    private static Board board(int cell) {
        return new Board(new int[] {cell});
    }

    /** Numbers the states of 0 up to a count, each made twice, and returns how many the search tells apart. */
    private int distinct(int count, IntFunction<Object> stateOf) {
        List<Object> starts = IntStream.range(0, 2 * count)
                .mapToObj(n -> stateOf.apply(n / 2))
                .toList();
        return search.fromAll(starts).bfs((state, next) -> {}).states().size();
    }

    @Test
    void everySearchNamesTheComponent() {
        Start<Board> start = search.from(board(0));
        Graph<Board> steps = (board, next) -> next.accept(board(0));
        WeightedGraph<Board> weighted = (board, next) -> next.accept(board(0), 1);
        List<ThrowingCallable> searches = List.of(
                () -> start.bfs(steps).states(),
                () -> start.dijkstra(weighted).states(),
                () -> start.aStar(weighted, board -> 0).costTo(board -> false),
                () -> start.levels((board, next) -> next.stay(board(0), 1)).costTo(board -> false),
                () -> start.components(steps),
                () -> start.acyclic(steps).countTo(board -> false),
                () -> start.longest(steps).costTo(board -> false),
                () -> start.branchAndBound(steps, board -> 9).bestScore(board -> 0),
                () -> start.iterate(board -> board(0)).cycleLength());
        for (ThrowingCallable one : searches) {
            assertThatThrownBy(one)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(NAMES_CELLS, "Make it a List");
        }
    }

    @Test
    void anArrayIsFoundAtAnyDepthAndBehindATypeParameterOrAnInterface() {
        assertThatThrownBy(() -> distinct(2, n -> new Game(n, board(n)))).hasMessageContaining(NAMES_CELLS);
        assertThatThrownBy(() -> distinct(2, n -> new Pair<>(n, new Holder(board(n)))))
                .hasMessageContaining(NAMES_CELLS);
        assertThatThrownBy(() -> distinct(2, n -> new Pair<>(n, new char[1][1])))
                .hasMessageContaining("second of the record Pair is an array (char[][])");
        assertThatThrownBy(() -> distinct(3, n -> n == 0 ? "start" : board(n))).hasMessageContaining(NAMES_CELLS);
    }

    @Test
    void aSecondArrayIsFoundHoweverLateItComes() {
        Board usual = board(0);
        assertThatThrownBy(() -> distinct(40_000, n -> new Game(n, n < 39_999 ? usual : board(0))))
                .hasMessageContaining(NAMES_CELLS);
    }

    @Test
    void anArrayThatAllStatesShareIsFine() {
        Board mine = board(1);
        Board yours = board(2);
        assertThat(distinct(4, n -> new Match(n, mine, n == 2 ? null : yours))).isEqualTo(4);
    }

    @Test
    void anEqualsOfTheRecordsOwnIsTrusted() {
        assertThat(distinct(4, n -> new Compared(new int[] {n}))).isEqualTo(4);
        assertThat(distinct(4, n -> new Pair<>(0, new Compared(new int[] {n})))).isEqualTo(4);
    }

    @Test
    void aCounterRefusesWhatItWouldCountApart() {
        Counter<Board> boards = new Counter<>();
        Board first = board(0);
        boards.add(first);
        assertThat(boards.add(first)).isEqualTo(2);
        assertThatThrownBy(() -> boards.add(board(0))).hasMessageContaining(NAMES_CELLS);
        assertThatThrownBy(() -> boards.get(board(0))).hasMessageContaining(NAMES_CELLS);
    }

    @Test
    void aMemoTakesOneArrayForEachRecursion() {
        class Turns {
            final Memo<Game, Integer> sharing =
                    new Memo<>(game -> game.turn == 0 ? 0 : 1 + this.sharing.get(new Game(game.turn - 1, game.board)));
            final Memo<Game, Integer> copying =
                    new Memo<>(game -> game.turn == 0 ? 0 : 1 + this.copying.get(new Game(game.turn - 1, board(0))));
        }
        Turns turns = new Turns();
        assertThat(turns.sharing.get(new Game(3, board(0)))).isEqualTo(3);
        assertThat(turns.sharing.get(new Game(4, board(1)))).isEqualTo(4);
        assertThatThrownBy(() -> turns.copying.get(new Game(3, board(0)))).hasMessageContaining(NAMES_CELLS);
    }

    @Test
    void disjointSetsTakeSuchRecordsSinceTheyRefuseAnItemThatTheyDoNotKnow() {
        List<Board> boards = List.of(board(0), board(1));
        DisjointSets<Board> sets = new DisjointSets<>(boards);
        assertThat(sets.union(boards.get(0), boards.get(1))).isTrue();
        assertThatThrownBy(() -> sets.union(boards.get(0), board(1))).hasMessageContaining("in none of the sets");
    }
}
