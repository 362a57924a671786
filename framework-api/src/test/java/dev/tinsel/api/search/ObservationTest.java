package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.internal.SearchTrace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ObservationTest {
    private static final Grid FIELD = Input.of(".....\n.#>#.\n.....").grid();
    private static final Point FROM = new Point(0, 0);
    private static final Point TO = new Point(4, 2);
    private static final Drift DRIFT = Drift.of(FIELD, Map.of(Direction.RIGHT, ">"));

    private record Seen(Object state, long cost) {}

    private static final class Recording implements SearchTrace {
        final List<String> methods = new ArrayList<>();
        final List<Seen> seen = new ArrayList<>();
        final long passOver;
        LongSupplier expanded;
        String asked;
        Finding finding;

        Recording(long passOver, Consumer<Search> question) {
            this.passOver = passOver;
            Search search = Context.create().search();
            Observation observation = Observation.start((source, method, count) -> {
                expanded = count;
                return source == search && methods.add(method) ? this : null;
            });
            try (observation) {
                question.accept(search);
            }
            assertThat(expanded.getAsLong()).isEqualTo(search.statesExpanded());
        }

        @Override
        public long expanded(Object state, long cost) {
            seen.add(new Seen(state, cost));
            return passOver;
        }

        @Override
        public void ended(String question, Finding found) {
            asked = question;
            finding = found;
        }
    }

    private static Arguments row(String method, String question, String result, int length, Consumer<Search> ask) {
        return Arguments.of(method, question, result, length, ask);
    }

    static Stream<Arguments> everySearch() {
        WeightedGraph<Integer> line = (n, next) -> next.accept(n + 1, 2);
        LevelGraph<Integer> tower = (n, next) -> {
            if (n < 8) {
                next.descend(n + 1, 1);
            } else {
                next.ascend(n + 1, 1);
            }
        };
        return Stream.of(
                row(
                        "bfs",
                        "costTo",
                        "6",
                        7,
                        s -> s.from(FROM).bfs(FIELD.steps(".")).costTo(TO::equals)),
                row(
                        "bfs",
                        "states",
                        "AllStates[count=12]",
                        0,
                        s -> s.from(FROM).bfs(FIELD.steps(".")).states()),
                row(
                        "bfs",
                        "routeTo",
                        "NoRoute[]",
                        0,
                        s -> s.from(FROM).bfs(FIELD.steps(".")).routeTo(p -> false)),
                row(
                        "dijkstra",
                        "costTo",
                        "100000",
                        50_001,
                        s -> s.from(0).dijkstra(line).costTo(n -> n == 50_000)),
                row(
                        "aStar",
                        "bestRoutesTo",
                        "18",
                        10,
                        s -> s.from(0).aStar(line, n -> 0).bestRoutesTo(n -> n == 9)),
                row(
                        "bfs",
                        "costTo",
                        "9",
                        10,
                        s -> s.fromPacked(0)
                                .bfs((n, next) -> next.accept(n + 1))
                                .costTo(n -> n == 9)),
                row("levels", "costTo", "16", 17, s -> s.from(0).levels(tower).costTo(n -> n == 16)),
                row(
                        "flood",
                        "distances",
                        "Distances[marks=2]",
                        0,
                        s -> s.fromMarks(FIELD, List.of(FROM, TO)).flood(".")),
                row(
                        "frontier",
                        "arrivalAt",
                        "9",
                        7,
                        s -> s.fromTick(3, FROM).frontier(DRIFT).arrivalAt(TO)),
                row(
                        "frontier",
                        "routeTo",
                        "6",
                        7,
                        s -> s.fromTick(3, FROM).frontier(DRIFT).routeTo(TO)));
    }

    @ParameterizedTest
    @MethodSource("everySearch")
    void reportsItsStatesAndItsEnd(String method, String question, String result, int length, Consumer<Search> ask) {
        int passOver = length > 1000 ? 9999 : 0;
        Recording recording = new Recording(passOver, ask);
        assertThat(recording.methods).containsExactly(method);
        assertThat(recording.asked).isEqualTo(question);
        if (recording.finding instanceof Finding.ShortestRoute route) {
            assertThat(route.answer()).hasToString(result);
            assertThat(route.states()).hasSize(length).hasSameSizeAs(route.costs());
        } else {
            assertThat(recording.finding).hasToString(result);
        }
        assertThat(recording.seen).hasSize((int) recording.expanded.getAsLong() / (passOver + 1));
        assertThat(recording.seen.get(0).cost()).isZero();
    }

    @Test
    void aBestStateIsReportedWithTheScoresOnTheWayToIt() {
        Finding finding = new Recording(
                        0,
                        s -> s.from(0)
                                .branchAndBound((n, next) -> next.accept((n + 3) % 10), n -> 99)
                                .bestState(n -> 10 * n))
                .finding;
        assertThat(finding)
                .usingRecursiveComparison()
                .isEqualTo(new Finding.BestState(List.of(0, 3, 6, 9), new long[] {0, 30, 60, 90}));
    }

    @Test
    void aFloodAndAFrontierGiveEachCellItsCostAndPassOverAsAsked() {
        List<Consumer<Search>> questions = List.of(
                s -> s.fromMarks(FIELD, List.of(FROM, TO)).flood("."),
                s -> s.fromTick(3, new Point(4, 0)).frontier(DRIFT).arrivalAt(FROM));
        for (Consumer<Search> question : questions) {
            List<Seen> all = new Recording(0, question).seen;
            Point start = (Point) all.get(0).state();
            Map<Object, Long> least = all.stream().collect(Collectors.toMap(Seen::state, Seen::cost, Math::min));
            assertThat(least)
                    .hasSizeGreaterThan(8)
                    .allSatisfy((cell, cost) -> assertThat(cost).isEqualTo(start.distanceTo((Point) cell)));
            assertThat(new Recording(2, question).seen)
                    .isEqualTo(IntStream.range(0, all.size())
                            .filter(i -> i % 3 == 0)
                            .mapToObj(all::get)
                            .toList());
        }
    }
}
