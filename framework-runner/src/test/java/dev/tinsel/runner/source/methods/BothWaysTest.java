package dev.tinsel.runner.source.methods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.loading.ContextLoader;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each day is a line: its members, and then what part 2 comes to on the numbers 1, 2 and 3. */
class BothWaysTest {
    private static final String BASE = """
            import dev.tinsel.api.*;
            import dev.tinsel.api.tools.*;
            import java.util.*;
            import java.util.function.*;
            class Base { long inherited; static long sum(Input in) { return Arrays.stream(in.numbers()).sum(); }
                static List<Long> list(Input in) { return new ArrayList<>(Arrays.stream(in.numbers()).boxed().toList()); } }
            class Box { long value = 1; List<Long> items = new ArrayList<>(); }
            class Node { static int made; int id = made++; }
            class Cell { long height; long distance = -1; Cell(long height) { this.height = height; } }
            """;

    /** These are solved once. */
    private static final String ORDINARY = """
            Map<Long, Long> memo = new HashMap<>(); long f(long n) { return memo.computeIfAbsent(n, k -> k * 10); } long part1(Input in) { return f(1); } long part2(Input in) { return f(sum(in)); } => 60
            Map<Long, Long> a = new HashMap<>(), b = new HashMap<>(); long part1(Input in) { a.put(1L, 1L); return 6; } long part2(Input in) { b.put(1L, 10 * sum(in)); return b.get(1L); } => 60
            long count; long part1(Input in) { count = 0; count += sum(in); return count; } long part2(Input in) { count = 0; count += 10 * sum(in); return count; } => 60
            long count; long add(long n) { return count += n; } long part1(Input in) { return add(6); } long part2(Input in) { return add(60); } => 60
            long best; long f(long n) { best = Math.max(best, n); return best; } long part1(Input in) { return f(99); } long part2(Input in) { return f(60); } => 60
            static List<Long> all; Set<Long> seen = new HashSet<>(); long walk() { return all.stream().filter(seen::add).count(); } long part1(Input in) { all = list(in); return walk(); } long part2() { return 20 * walk(); } => 60
            long part1(Input in) { return inherited += 6; } long part2(Input in) { return inherited += 60; } => 60
            boolean easy; long f() { return easy ? 6 : 60; } long part1(Input in) { easy = true; return f(); } long part2(Input in) { easy = false; return f(); } => 60
            Set<Long> seen = new HashSet<>(); long walk(Input in) { return list(in).stream().filter(seen::add).count(); } long part1(Input in) { return walk(in); } long part2(Input in) { return 20 * walk(in); } => 60
            Counter<Long> counts = new Counter<>(); long part1(Input in) { counts.add(1L); return 6; } long part2(Input in) { counts.add(1L); return 10 * sum(in); } => 60
            char[][] grid; DAY(Grid g) { grid = g.toArray(); } long part1() { grid[0][0] = '9'; return 6; } long part2() { return 60 * (grid[0][0] - '0'); } => 60
            List<Long> all = new ArrayList<>(); DAY(Input in) { all.addAll(list(in)); } long part1() { all.remove(0); return 6; } long part2() { return 20 * all.size(); } => 60
            long at; DAY(Input in) { at = sum(in); } long part1() { return at++; } long part2() { return 10 * at; } => 60
            List<Cell> cells; DAY(Input in) { cells = list(in).stream().map(Cell::new).toList(); } long part1() { cells.forEach(c -> c.height++); return 6; } long part2() { return 60 * cells.get(0).height; } => 60
            Box box = new Box(); long part1(Input in) { box.items.add(6L); return 6; } long part2(Input in) { box.items.add(10 * sum(in)); return box.items.get(0); } => 60
            long calls; LongSupplier one = () -> ++calls; long part1(Input in) { return one.getAsLong(); } long part2(Input in) { LongSupplier two = () -> 60; return two.getAsLong(); } => 60
            static long total; long part1(Input in) { return total = sum(in); } long part2(Input in) { return 10 * total; } => 60
            static List<Long> all; DAY(Input in) { all = list(in); } long part1() { all.remove(0); return 6; } long part2() { return 20 * all.size(); } => 60
            static List<Cell> all = new ArrayList<>(); DAY(Input in) { all.clear(); list(in).forEach(n -> all.add(new Cell(n))); } long part1() { all.remove(0); return 6; } long part2() { return 20 * all.size(); } => 60
            static Map<Long, Long> memo = new HashMap<>(Map.of(0L, 0L)); DAY(Input in) {} long part1() { memo.put(1L, 6L); return 6; } long part2() { return 10 * memo.get(1L); } => 60
            long total; long part1(Input in) { return total = sum(in); } long part2(Input in) { part1(in); return 10 * total; } => 60
            List<Box> all = new ArrayList<>(); DAY(Input in) { while (all.size() < 9000) all.add(new Box()); } long mark() { return all.get(5000).value++; } long part1() { return mark(); } long part2() { return 60 * mark(); } => 60
            int[] last = new int[3_000_000]; long part1(Input in) { return ++last[3]; } long part2(Input in) { return 10 * sum(in) * ++last[3]; } => 60
            """;

    /** These give the field that is named, and the values on one object and on a new one. */
    private static final String IN_DOUBT = """
            long total = 1; long part1(Input in) { return total = sum(in); } long part2(Input in) { return 10 * total; } => total 60 10
            long total = 1; DAY(Input in) {} long part1() { return total = 6; } long part2() { return 10 * total; } => total 60 10
            long part1(Input in) { return inherited = 6; } long part2(Input in) { return 10 * inherited; } => inherited 60 0
            final Box box = new Box(); long part1(Input in) { return box.value = 6; } long part2(Input in) { return 10 * box.value; } => Box.value 60 10
            final Box box = new Box(); long part1(Input in) { box.items.addAll(list(in)); return 6; } long part2(Input in) { return 20 * box.items.size(); } => Box.items 60 0
            long[] best; DAY(Input in) { best = new long[in.lines().size()]; Arrays.fill(best, 1); } long part1() { return best[1] = 6; } long part2() { return 10 * best[1]; } => best 60 10
            List<Cell> cells; DAY(Input in) { cells = list(in).stream().map(Cell::new).toList(); } long part1() { return cells.get(1).distance = 6; } long part2() { return 10 * cells.get(1).distance; } => Cell.distance 60 -10
            long total = 1; LongSupplier ten = () -> 10 * total; long part1(Input in) { return total = 6; } long part2(Input in) { return ten.getAsLong(); } => total 60 10
            long total = 1; LongSupplier ten = new LongSupplier() { public long getAsLong() { return 10 * total; } }; long part1(Input in) { return total = 6; } long part2(Input in) { return ten.getAsLong(); } => total 60 10
            List<Box> all = new ArrayList<>(); DAY(Input in) { while (all.size() < 9000) all.add(new Box()); } long part1() { return all.get(5000).value = 6; } long part2() { return 10 * all.get(5000).value; } => Box.value 60 10
            long total = 1; long part1(Input in) { return total = sum(in); } long part2(Input in) { return total *= 10; } => total 60 10
            List<Long> all = new ArrayList<>(); long part1(Input in) { all.addAll(list(in)); return 6; } long part2(Input in) { all.add(0L); return 15 * all.size(); } => all 60 15
            StringBuilder path = new StringBuilder(); long part1(Input in) { path.append("abc"); return 6; } long part2(Input in) { return 20 * path.length(); } => path 60 0
            static Map<Long, Long> memo = new HashMap<>(); long total = 1; long part1(Input in) { return total = 6; } long part2(Input in) { return memo.computeIfAbsent(1L, k -> 10 * total); } => total 60 10
            List<Long> all; long part1(Input in) { all = list(in); return 6; } long part2(Input in) { return 20 * all.size(); } => all 60
            """;

    /** The same for days whose constructor adds to a static field. */
    private static final String ADDING = """
            static List<Long> all = new ArrayList<>(); DAY(Input in) { all.addAll(list(in)); } long part1() { return 6; } long part2() { return 20 * all.size(); } => all 60 120
            static long total; DAY(Input in) { total += sum(in); } long part1() { return total; } long part2() { return 10 * total; } => total 60 120
            Node node; DAY(Input in) { node = new Node(); } long part1() { return 6; } long part2() { return 60 + node.id; } => Node.made 60 61
            """;

    private static final String AGREEING =
            "long total; long part1(Input in) { return total = 6; } long part2(Input in) { return 60 + total % 2; } => 60";

    private static final List<String> DAYS =
            (ORDINARY + IN_DOUBT + ADDING + AGREEING).lines().toList();

    @TempDir
    static Path folder;

    private record Solved(Parts.Outcome outcome, boolean twice, boolean independent) {}

    @BeforeAll
    static void compile() throws IOException {
        StringBuilder source = new StringBuilder(BASE);
        for (int i = 0; i < DAYS.size(); i++) {
            String members = DAYS.get(i).replaceFirst(" => .*", "");
            source.append(("class DAY extends Base { " + members + " }\n").replace("DAY", "Day" + i));
        }
        Path file = Files.writeString(folder.resolve("Days.java"), source);
        String api = Install.locationOf(Input.class).toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", api, file.toString()))
                .isZero();
    }

    static Stream<String> ordinary() {
        return ORDINARY.lines();
    }

    static Stream<String> inDoubt() {
        return IN_DOUBT.lines();
    }

    static Stream<String> adding() {
        return ADDING.lines();
    }

    private static Solved solve(String day, int... parts) {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (PluginLoader loader = new PluginLoader(List.of(folder.toString()), List.of(), List.of())) {
            Solution solution = MethodSolution.of(Reflection.load(loader, "Day" + DAYS.indexOf(day)), new Day(2021, 1));
            Context context = Context.of(Map.of(), () -> false);
            Parts opened = solution.open(Input.of("1\n2\n3\n"), context);
            opened.startChecking();
            Parts.Outcome outcome = null;
            for (int part : parts) {
                opened.ready(part, context).run();
                outcome = opened.outcome(part);
            }
            return new Solved(Objects.requireNonNull(outcome), opened.hasSolvedTwice(), solution.hasIndependentParts());
        } finally {
            ContextLoader.set(usual);
        }
    }

    private static void assertIsGuess(String day, Solved solved) {
        List<String> expected = List.of(day.replaceFirst(".* => ", "").split(" "));
        Doubt doubt = solved.outcome().doubt();
        assertThat(doubt).isNotNull();
        assertThat(doubt.reason())
                .contains("field " + expected.get(0) + ",")
                .contains(expected.subList(1, expected.size()));
        assertThat(doubt.values()).extracting(Doubt.Value::text).isEqualTo(expected.subList(1, expected.size()));
        assertThat(doubt.values())
                .extracting(Doubt.Value::way)
                .isEqualTo(List.of(2, 1).subList(0, expected.size() - 1));
        assertThat(solved.outcome().answer()).hasToString("60");
        assertThat(solved.independent()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("ordinary")
    void anOrdinaryDayIsSolvedOnce(String day) {
        Solved solved = solve(day, 1, 2);
        assertThat(solved.outcome()).isEqualTo(Parts.Outcome.of(Answer.of(60)));
        assertThat(solved.twice()).isFalse();
    }

    @ParameterizedTest
    @MethodSource({"inDoubt", "adding"})
    void twoWaysThatDifferAreAGuessThatNamesTheField(String day) {
        assertIsGuess(day, solve(day, 1, 2));
    }

    @ParameterizedTest
    @MethodSource("inDoubt")
    void soIsPart2Alone(String day) {
        assertIsGuess(day, solve(day, 2));
    }

    @ParameterizedTest
    @MethodSource("adding")
    void part2AloneIsConstructedOnce(String day) {
        assertThat(solve(day, 2).outcome()).isEqualTo(Parts.Outcome.of(Answer.of(60)));
    }

    @Test
    void twoWaysThatAgreeAreTheAnswer() {
        Solved solved = solve(AGREEING, 1, 2);
        assertThat(solved.outcome()).isEqualTo(Parts.Outcome.of(Answer.of(60)));
        assertThat(solved.twice()).isTrue();
    }

    @Test
    void aGridThatTheConstructorReadsLeavesThePartsIndependent() {
        Solved solved = solve(
                DAYS.stream()
                        .filter(day -> day.startsWith("char[][] grid"))
                        .findFirst()
                        .orElseThrow(),
                2);
        assertThat(solved.independent()).isTrue();
        assertThat(solved.twice()).isFalse();
    }
}
