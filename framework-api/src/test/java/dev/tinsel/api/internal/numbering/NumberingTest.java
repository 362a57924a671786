package dev.tinsel.api.internal.numbering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import java.io.InputStream;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of state gets the numbers that a HashMap would give it, whenever packing starts. */
class NumberingTest {
    private sealed interface Piece {}

    private record Cell(int x, int y) implements Piece {}

    private record Twin(int x, int y) implements Piece {}

    private record Nothing() implements Piece {}

    private record Small(boolean flag, byte tiny, short middle, char letter) {}

    private record Wide(long a, long b, int c) {}

    private record Real(float single, double twice) {}

    private record Boxes(Integer whole, Double real) {}

    private record Nested(Point at, Cell cell, Direction facing, Mood mood) {}

    private record Holder<T>(T held, int count) {}

    private record Chain(int value, Chain rest) {}

    private record Blurred(int x, int ignored) implements Piece {
        @Override
        public boolean equals(Object other) {
            return other instanceof Blurred that && x == that.x;
        }

        @Override
        public int hashCode() {
            return x;
        }
    }

    /** Looks to reflection just like a record with generated methods. */
    private record FinalBlurred(int x, long ignored) {
        @Override
        public final boolean equals(Object other) {
            return other instanceof FinalBlurred that && x == that.x;
        }

        @Override
        public final int hashCode() {
            return x;
        }
    }

    private record HoldsBlurred(Blurred blurred, FinalBlurred other) {}

    private record Masked(int x, int y) {
        @Override
        public int x() {
            return x / 2;
        }
    }

    /** Private records in a plugin, two of which write hashCode but not equals. */
    private static final String PLUGIN = """
            public class Day implements java.util.function.BiFunction<Integer, Integer, Object[]> {
                private record Plain(int x, int y) {}
                private record OwnHash(int x, int y) {
                    public int hashCode() { return x; }
                }
                private record AvoidsHash(int x, Unhashable unhashable) {
                    public int hashCode() { return x; }
                }
                private static class Unhashable {
                    public boolean equals(Object other) { return true; }
                    public int hashCode() { throw new UnsupportedOperationException(); }
                }
                public Object[] apply(Integer x, Integer y) {
                    return new Object[] {new Plain(x, y), new OwnHash(x, y), new AvoidsHash(x, new Unhashable())};
                }
            }
            """;

    private enum Mood {
        PLAIN,
        WITH_A_BODY {}
    }

    private static final int[] SHARED_ARRAY = {1};
    private static final double[] REALS = {
        0.0, -0.0, 1, -1, Double.NaN, Double.longBitsToDouble(0x7FF8_1234_0000_0001L), Double.MIN_VALUE, 1e300
    };
    private static final long[] EDGES = {
        Integer.MIN_VALUE, Integer.MAX_VALUE, 1L << 31, 1L << 32, -(1L << 32), Long.MIN_VALUE, Long.MAX_VALUE
    };

    /** Draws numbers that repeat often, from a range that keeps growing both ways, with or without rare huge ones. */
    private static final class Draw {
        final Random random;
        final int style;
        int drawn;

        Draw(long seed) {
            random = new Random(seed);
            style = (int) (seed % 4);
        }

        long whole() {
            int reach = 1 + ++drawn / 500;
            long near = random.nextInt(2 * reach) - reach;
            return switch (style) {
                case 0 -> near;
                case 1 -> near * 100_003;
                case 2 -> random.nextInt(2000) == 0 ? EDGES[random.nextInt(EDGES.length)] : near;
                default -> EDGES[random.nextInt(EDGES.length)] + random.nextInt(3) - 1;
            };
        }

        int number() {
            return (int) whole();
        }

        double real() {
            return REALS[random.nextInt(REALS.length)];
        }

        <T> T orNull(T value) {
            return random.nextInt(10) == 0 ? null : value;
        }

        Object any(Object... values) {
            return values[random.nextInt(values.length)];
        }

        Chain chain() {
            return new Chain(number() % 3, random.nextInt(3) == 0 ? null : chain());
        }

        Piece piece() {
            int x = number();
            int y = number();
            return (Piece) any(new Cell(x, y), new Twin(x, y), new Nothing(), new Blurred(x, y));
        }
    }

    private static Arguments kind(String name, Function<Draw, Object> make) {
        return Arguments.of(name, make);
    }

    static Stream<Arguments> kinds() {
        return Stream.of(
                kind("ints", d -> new Cell(d.number(), d.number())),
                kind("points", d -> new Point(d.number(), d.number())),
                kind(
                        "narrow primitives",
                        d -> new Small(d.number() > 0, (byte) d.number(), (short) d.number(), (char) (d.number() % 2))),
                kind("longs", d -> new Wide(d.whole(), d.whole(), d.number())),
                kind("floating point", d -> new Real((float) d.real(), d.real())),
                kind("boxes", d -> new Boxes(d.orNull(d.number()), d.orNull(d.real()))),
                kind("bare boxes", d -> d.any(d.number(), d.whole(), d.real(), (char) d.number(), (short) d.number())),
                kind("halves of a Long", d -> d.whole() << 32 | (d.whole() & 0xFFFFFFFFL)),
                kind("enums", d -> d.any(Direction.UP, Direction.LEFT, Mood.PLAIN, Mood.WITH_A_BODY)),
                kind(
                        "nested and null",
                        d -> new Nested(
                                d.orNull(new Point(d.number(), 0)),
                                d.orNull(new Cell(0, d.number() % 2)),
                                d.orNull(Direction.UP),
                                (Mood) d.any(null, Mood.PLAIN, Mood.WITH_A_BODY))),
                kind(
                        "any object",
                        d -> new Holder<>(
                                d.any(
                                        null,
                                        "" + d.number(),
                                        List.of(d.number()),
                                        Set.of(1, 2),
                                        Set.of(2, 1),
                                        d.piece()),
                                d.number())),
                kind(
                        "equal lists of two classes",
                        d -> d.any(List.of(d.number()), new ArrayList<>(List.of(d.number())))),
                kind("one array or none", d -> new Holder<>(d.orNull(SHARED_ARRAY), d.number())),
                kind("its own kind", Draw::chain),
                kind("several records", Draw::piece),
                kind("own equals", d -> new Blurred(d.number(), d.number())),
                kind("own final equals", d -> new FinalBlurred(d.number(), d.whole())),
                kind(
                        "own equals within",
                        d -> new HoldsBlurred(
                                new Blurred(d.number(), d.number()), new FinalBlurred(d.number(), d.whole()))),
                kind("own accessor", d -> new Masked(d.number(), d.number())),
                kind(
                        "one hash for all",
                        d -> BigInteger.valueOf(d.number() % 100).multiply(BigInteger.valueOf((1L << 32) - 31))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void aComparerAgreesWithEquals(String name, Function<Draw, Object> make) {
        for (int seed = 0; seed < 4; seed++) {
            Draw draw = new Draw(seed);
            Object state = make.apply(draw);
            RecordShape shape = RecordShape.of(state.getClass());
            ObjectTable table = new ObjectTable(16);
            table.compareBy(shape == null ? null : shape.comparer());
            Map<Object, Integer> expected = new HashMap<>();
            for (int round = 0; round < 1000; round++, state = make.apply(draw)) {
                expected.putIfAbsent(state, expected.size());
                assertThat(table.numberOf(state)).isEqualTo(expected.get(state)).isEqualTo(table.find(state));
            }
        }
    }

    @Test
    void aComparerTellsEachKindOfComponentApart() {
        List<List<Object>> families = List.of(
                List.of(
                        new Small(true, (byte) 1, (short) 1, 'a'),
                        new Small(false, (byte) 1, (short) 1, 'a'),
                        new Small(true, (byte) 2, (short) 1, 'a'),
                        new Small(true, (byte) 1, (short) 2, 'a'),
                        new Small(true, (byte) 1, (short) 1, 'b')),
                List.of(new Wide(0, 0, 0), new Wide(-1, 0, 0), new Wide(0, 1L << 32, 0), new Wide(0, 0, 1)),
                List.of(new Real(0, 0), new Real(-0f, 0), new Real(0, -0.0), new Real(Float.NaN, Double.NaN)),
                List.of(new Holder<>(null, 0), new Holder<>("Aa", 0), new Holder<>("BB", 0), new Cell(0, 0)),
                List.of(new Nothing(), new Twin(0, 0)));
        for (List<Object> family : families) {
            RecordComparer comparer = RecordShape.of(family.get(0).getClass()).comparer();
            for (Object one : family) {
                assertThat(family.stream().filter(other -> comparer.areEqual(one, other)))
                        .containsExactly(one);
            }
        }
    }

    @Test
    void aRecordWhoseAccessorsHideAFieldHasNoComparer() {
        record Echo(int x, int y) {
            @Override
            public int y() {
                return x;
            }
        }
        assertThat(RecordShape.of(Masked.class).comparer()).isNull();
        assertThat(RecordShape.of(Echo.class).comparer()).isNull();
    }

    /** Makes all later numberings change to the compiled reader. */
    private static void compileReaderOf(Object state) {
        RecordShape shape = RecordShape.of(state.getClass());
        if (shape != null) {
            assertThat(shape.readerAfter(RecordShape.STATES_BEFORE_COMPILING)
                            .getClass()
                            .isHidden())
                    .isTrue();
        }
    }

    private static void check(Function<Draw, Object> make) {
        for (int seed = 0; seed < 9; seed++) {
            Draw draw = new Draw(seed);
            int packFrom = seed % 3 == 0 ? 0 : draw.random.nextInt(1000);
            Numbering<Object> numbering = new Numbering<>();
            Map<Object, Integer> expected = new HashMap<>();
            List<Object> firsts = new ArrayList<>();
            for (int round = 0; round < 8000; round++) {
                if (round == packFrom) {
                    numbering.startPacking();
                }
                Object state = make.apply(draw);
                if (seed == 4 && round == 0) {
                    compileReaderOf(state);
                }
                if (expected.putIfAbsent(state, expected.size()) == null) {
                    firsts.add(state);
                }
                int id = numbering.idOf(state);
                if (id != expected.get(state) || numbering.state(id) != firsts.get(id)) {
                    throw new AssertionError("Seed " + seed + ", round " + round + ": " + state + " got " + id);
                }
            }
            for (int id = 0; id < firsts.size(); id++) {
                numbering.forget(id);
            }
            assertThat(firsts.stream().mapToInt(numbering::idOf).toArray())
                    .isEqualTo(firsts.stream().mapToInt(expected::get).toArray());
            assertThat(numbering.size()).isEqualTo(expected.size());
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void numbersAsAHashMapWould(String name, Function<Draw, Object> make) {
        check(make);
    }

    @Test
    void packsJustWhatIsKnownToCompareByItsComponents() {
        assertThat(List.of(
                        Cell.class,
                        Point.class,
                        Nothing.class,
                        Small.class,
                        Wide.class,
                        Real.class,
                        Boxes.class,
                        Nested.class,
                        Holder.class,
                        Chain.class,
                        HoldsBlurred.class,
                        Masked.class,
                        Long.class))
                .allMatch(type -> Packer.of(type) != null);
        assertThat(List.of(Blurred.class, FinalBlurred.class, String.class)).allMatch(type -> Packer.of(type) == null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void numbersAPluginsPrivateRecordsWithOrWithoutTheirClassFiles(boolean hasFiles, @TempDir Path folder)
            throws Exception {
        Path source = Files.writeString(folder.resolve("Day.java"), PLUGIN);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null) {
                    @Override
                    public InputStream getResourceAsStream(String name) {
                        return hasFiles ? super.getResourceAsStream(name) : null;
                    }
                }) {
            @SuppressWarnings("unchecked")
            var day = (BiFunction<Integer, Integer, Object[]>)
                    loader.loadClass("Day").getConstructor().newInstance();
            assertThat(Stream.of(day.apply(0, 0)).map(state -> Packer.of(state.getClass()) != null))
                    .containsExactly(hasFiles, hasFiles, false);
            check(draw -> draw.any(day.apply(draw.number(), draw.number())));
        }
    }

    /** Scattered keys start in a hash table, and move to an array once the gaps between them have filled. */
    @Test
    void keepsItsNumbersWhileKeysMoveBetweenHashTableAndArray() {
        Numbering<Cell> numbering = new Numbering<>();
        numbering.startPacking();
        int side = 2048;
        int count = 700_000;
        for (int pass = 0; pass < 2; pass++) {
            for (int id = 0; id < count; id++) {
                int cell = (id * 1_234_567) & (side * side - 1);
                if (numbering.idOf(new Cell(cell / side, cell % side)) != id) {
                    throw new AssertionError("Pass " + pass + " lost " + id);
                }
            }
        }
        assertThat(numbering.size()).isEqualTo(count);
    }
}
