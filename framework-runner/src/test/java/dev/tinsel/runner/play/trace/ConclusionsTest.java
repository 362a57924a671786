package dev.tinsel.runner.play.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.search.Search;
import dev.tinsel.api.search.Start;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ConclusionsTest {
    private static final Grid FIELD = Input.of("...#.\n...#.").grid();
    private static final Point CORNER = new Point(0, 0);
    private static final Graph<Point> DOWNHILL =
            FIELD.steps((from, to) -> FIELD.at(to) == '.' && to.x() + to.y() > from.x() + from.y());

    private static Trace.Search last(Consumer<Search> searches) {
        List<Trace.Search> all = Traces.of(searches).searches();
        return all.get(all.size() - 1);
    }

    private static List<String> rows(Trace.Search search) {
        return search.table().rows().stream().map(row -> String.join("|", row)).toList();
    }

    @Test
    void noRouteIsSaidOnlyWhereItIsProved() {
        Trace trace = Traces.of(search -> {
            search.from(CORNER).bfs(FIELD.steps(".")).costTo(at -> false);
            search.from(CORNER).longest(FIELD.steps(".")).costTo(at -> false);
            search.from(CORNER).acyclic(DOWNHILL).countTo(at -> false);
            search.from(CORNER).bfs(FIELD.steps(".")).states();
            search.from(1).bfs((n, next) -> {}).costs();
            search.from(CORNER).components(DOWNHILL);
            search.from(CORNER).acyclic(DOWNHILL).order(Comparator.comparing(Point::x));
            search.from(1).iterate(n -> n).after(5);
            search.fromMarks(FIELD, List.of(CORNER)).flood(".");
        });
        assertThat(trace.searches())
                .filteredOn(search -> (search.outcome() + search.table().title()).matches("(?i).*no route.*"))
                .extracting(Trace.Search::number)
                .containsExactly(1L, 2L, 3L);
        assertThat(trace.searches())
                .extracting(search -> search.outcome().result())
                .containsExactly(
                        "no route",
                        "no route",
                        "0 routes",
                        "6 states",
                        "1 state",
                        "1 set",
                        "6 states in order",
                        "cycle of 1 step",
                        "1 mark");
    }

    @Test
    void eachStateOfASetKnowsItsSetAndItsSizeWhateverTheDayThenDoesToThem() {
        Trace.Search search = last(kernel ->
                kernel.fromAll(FIELD.findAll(".")).components(FIELD.steps(".")).forEach(Set::clear));
        assertThat(search.visits().states().values()).containsExactly(1, 1, 1, 1, 1, 1, 2, 2);
        assertThat(search.visits().states().notes())
                .startsWith("set 1, of 6 states")
                .endsWith("set 2, of 2 states");
        assertThat(search.outcome().summary()).isEqualTo("2 connected sets. The largest has 6 states.");
        assertThat(rows(search)).hasSize(2).endsWith("2|2|[Point[x=4, y=0], Point[x=4, y=1]]");
    }

    @Test
    void aCycleHasItsStartItsLengthAndTheWholeStateThatWasAskedFor() {
        Trace.Search search = last(kernel -> kernel.from("a".repeat(5000))
                .iterate(text -> ("" + "bcdc".charAt(text.charAt(0) - 'a')).repeat(5000))
                .after(1001));
        assertThat(search.outcome().summary())
                .isEqualTo("The cycle starts at step 2 and is 2 steps long. So step 1,001 has the state of step 3.");
        assertThat(search.outcome().state())
                .isEqualTo(new Trace.WholeState("The state after 1,001 steps", "d".repeat(5000)));
        assertThat(search.table().rows())
                .extracting(row -> row.get(1))
                .containsExactly("", "", "cycle starts", "asked for, next is 2 again");
    }

    @Test
    void aSecondQuestionShowsTheWholeSequenceAndALongOneKeepsTheRowsThatMatter() {
        Trace.Search search = last(kernel -> {
            Start.Iteration<Point> walk =
                    kernel.from(CORNER).iterate(at -> new Point(at.x() == 9998 ? 1234 : at.x() + 1, 0));
            walk.cycleStart();
            walk.after(4321);
        });
        assertThat(search.expanded()).isZero();
        assertThat(search.visits().states().xs()).startsWith(0).endsWith(9998);
        assertThat(search.route().xs()).startsWith(1234).endsWith(9998, 1234);
        assertThat(search.marks().xs()).containsExactly(4321);
        assertThat(search.table().title()).contains("9,999 different states, thinned");
    }

    @Test
    void anIterationThatHasNotRepeatedClaimsNoCycle() {
        Trace.Search search = last(kernel -> kernel.from(0).iterate(n -> n + 1).after(3));
        assertThat(search.outcome().summary()).isEqualTo("No state came again in the 3 steps that were taken.");
        assertThat(search.outcome().state().text()).isEqualTo("3");
    }

    @Test
    void aCountMarksEachGoalWithItsRoutes() {
        Trace.Search search =
                last(kernel -> kernel.from(CORNER).acyclic(DOWNHILL).countTo(at -> at.x() + at.y() == 2));
        assertThat(search.outcome().summary()).isEqualTo("It counted 3 routes to 2 goals.");
        assertThat(search.marks().notes()).containsExactlyInAnyOrder("a goal, with 1 route", "a goal, with 2 routes");
    }

    @Test
    void anOrderIsDrawnAndListedInThatOrder() {
        Trace.Search search =
                last(kernel -> kernel.from(CORNER).acyclic(DOWNHILL).order(Comparator.comparing(Point::y)));
        assertThat(search.visits().states().xs()).containsExactly(0, 1, 2, 0, 1, 2);
        assertThat(search.visits().states().measure()).isEqualTo("Position");
        assertThat(rows(search)).endsWith("6|Point[x=2, y=1]");
    }

    @Test
    void aLongestRouteSaysThatItsColoursAreTheFewestSteps() {
        Trace.Search search =
                last(kernel -> kernel.from(CORNER).longest(FIELD.steps(".")).costTo(new Point(0, 1)::equals));
        Trace.States visits = search.visits().states();
        assertThat(search.outcome().summary()).contains("takes 5 steps", "fewest steps");
        assertThat(visits.measure()).isEqualTo("Fewest steps");
        assertThat(visits.values()).containsExactly(0, 1, 2, 2, 3);
    }

    @Test
    void aBestStateIsToldInScores() {
        Trace.Search search = last(kernel -> kernel.from(0)
                .branchAndBound((n, next) -> next.accept((n + 1) % 4), n -> 99)
                .bestScore(n -> n == 2 ? 40 : -n));
        assertThat(search.outcome().summary()).startsWith("The best score is 40, at a state 2 steps from a start.");
        assertThat(search.table().headings()).containsExactly("Step", "Score", "State");
        assertThat(rows(search)).containsExactly("0|0|0", "1|-1|1", "2|40|2");
    }

    @Test
    void aSearchWithALimitDrawsWhatIsWithinItAndProvesNothingBeyond() {
        Trace.Search search =
                last(kernel -> kernel.from(CORNER).bfs(FIELD.steps(".")).costsWithin(1));
        assertThat(search.outcome().summary()).isEqualTo("3 states within a cost of 1. The search looked no further.");
        assertThat(search.visits().states().values()).containsExactly(0, 1, 1);
    }

    @Test
    void aTieIsDrawnAsTheRouteToTheGoalThatWon() {
        Trace.Search search = last(kernel -> kernel.from(CORNER)
                .bfs(FIELD.steps("."))
                .routeTo(at -> at.x() + at.y() == 1, Comparator.reverseOrder()));
        assertThat(rows(search)).endsWith("1|1|+1|Point[x=0, y=1]");
    }

    @Test
    void aTotalIsToldWithItsCycle() {
        Trace.Search search =
                last(kernel -> kernel.from(0).iterate(n -> (n + 1) % 3).totalAfter(3000, n -> n));
        assertThat(search.outcome().result()).isEqualTo("total 3000");
        assertThat(search.outcome().summary()).contains("is 3 steps long").endsWith("The steps gain 3,000 in all.");
    }

    @Test
    void aCycleOfLargeGridsKeepsEveryRowAndOneOfHugeTextsTheRowsThatMatter() {
        assertThat(cycleOfTexts(10_100).table().rows())
                .hasSize(63)
                .allMatch(row -> row.get(2).startsWith(row.get(0) + "#"));
        assertThat(cycleOfTexts(400_000).table().rows())
                .filteredOn(row -> row.get(2).startsWith(row.get(0) + "#"))
                .hasSizeBetween(20, 40)
                .extracting(row -> row.get(1))
                .contains("cycle starts", "asked for");
    }

    private static Trace.Search cycleOfTexts(int length) {
        record Wide(int step, int length) {
            @Override
            public String toString() {
                return step + "#".repeat(length);
            }
        }
        return last(kernel -> kernel.from(new Wide(0, length))
                .iterate(at -> new Wide(at.step() == 62 ? 40 : at.step() + 1, length))
                .after(1000));
    }
}
