package dev.tinsel.runner.source.overflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles one method for each case, and calls it with the check and without. */
class ArithmeticRewriterTest {
    /** @param warning what follows the place, or nothing if there must be none */
    private record Case(String type, String code, String warning) {}

    private static final List<Case> CASES = List.of(
            new Case("int", "return IntStream.of(big, big).sum();", "a sum of 4000000000"),
            new Case("long", "return LongStream.of(huge, huge).parallel().sum();", "a sum of 10000000000000000000"),
            new Case(
                    "int",
                    "return Stream.of(IntStream.of(big, big)).map(IntStream::sum).toList();",
                    "a sum of 4000000000"),
            new Case(
                    "int",
                    "IntSupplier sum = IntStream.of(big, big)::sum; return sum.getAsInt();",
                    "a sum of 4000000000"),
            new Case("int", "return Integer.sum(big, big);", "2000000000 + 2000000000"),
            new Case(
                    "int",
                    "return new HashMap<>(Map.of(1, big)).merge(1, big, Integer::sum);",
                    "2000000000 + 2000000000"),
            new Case(
                    "long",
                    "return CompletableFuture.completedFuture(huge).thenCombineAsync(CompletableFuture.completedFuture(huge), Long::sum).join();",
                    "5000000000000000000 + 5000000000000000000"),
            new Case(
                    "int",
                    "return Stream.of(big, big).collect(Collectors.groupingBy(n -> 1, Collectors.summingInt(n -> n)));",
                    "a sum of 4000000000"),
            new Case(
                    "long",
                    "return Stream.of(huge, huge).collect(Collectors.summingLong(n -> n));",
                    "a sum of 10000000000000000000"),
            new Case("int", "return new AtomicInteger(big).addAndGet(big);", "2000000000 + 2000000000"),
            new Case("int", "return (int) Math.pow(10, 10);", "(int) 1.0E10"),
            new Case("long", "return (long) -Math.pow(10, 19);", "(long) -1.0E19"),
            new Case("int", "float f = big; return (int) (2 * f);", "(int) 4.0E9"),
            new Case("long", "float f = 0x1p63f; return (long) f;", "(long) 9.223372036854776E18"),
            new Case("int", "int n = 32; return 1 << n;", "1 << 32"),
            new Case("int", "int n = 35; return -big >> n;", "-2000000000 >> 35"),
            new Case("int", "int n = 35; return -big >>> n;", "-2000000000 >>> 35"),
            new Case("long", "int n = 64; return 1L << n;", "1 << 64"),
            new Case("long", "int n = 65; return -8L >> n;", "-8 >> 65"),
            new Case("long", "int n = 65; return -8L >>> n;", "-8 >>> 65"),
            new Case("int", "int[] words = new int[2]; int n = 40; return words[n >> 6] |= 1 << n;", "1 << 40"),
            new Case("int", "int n = Integer.MAX_VALUE; n++; return n;", "2147483647 + 1"),
            new Case("int", "int n = big; while (n > 0) n += 1000; return n;", "2147483000 + 1000"),
            new Case("int", "int n = Integer.MIN_VALUE; return n-- + \"\" + n;", "-2147483648 - 1"),
            new Case(
                    "int",
                    "for (int i = Integer.MAX_VALUE; i < huge; i++) if (i < 0) break; return 0;",
                    "2147483647 + 1"),
            new Case(
                    "int",
                    "for (int i = Integer.MAX_VALUE; i <= Integer.MAX_VALUE; i++) if (i < 0) break; return 0;",
                    "2147483647 + 1"),
            new Case("int", "for (int i = Integer.MAX_VALUE; i >= 0; i++) {} return 0;", "2147483647 + 1"),
            new Case("int", "for (int i = Integer.MAX_VALUE; ; i++) if (i < 9) return i;", "2147483647 + 1"),
            new Case("int", "int n = Integer.MAX_VALUE; for (int i = 0; i < 1; n++) i++; return n;", "2147483647 + 1"),
            new Case("short", "short s = 30000; s += 30000; return s;", "(short) 60000"),
            new Case("", "return IntStream.of(big, big, -big).sum();", ""),
            new Case("", "long all = 0; for (int i = 0; i < 64; i++) all |= 1L << i; return all;", ""),
            new Case(
                    "",
                    "class Sum extends AtomicInteger {} IntUnaryOperator add = new Sum()::addAndGet; return add.applyAsInt(1);",
                    ""),
            new Case("", "int n = 31; return 1 << n;", ""),
            new Case("", "int n = 7; return big << n | big >>> -n;", ""),
            new Case("", "long[] words = new long[2]; int n = 70; return words[n >> 6] |= 1L << n;", ""),
            new Case("", "int[] words = {0, -1}; int n = 40; return words[n / 32] >>> n & 1;", ""),
            new Case(
                    "", "double d = Double.POSITIVE_INFINITY; return (int) d + \" \" + (long) -d + (int) (d - d);", ""),
            new Case("", "return (byte) big + (char) big;", ""),
            new Case("", "return (short) (~big & 0xFFFF) + \" \" + (int) (-huge / 3 & 0xFFFFFFFFL);", ""),
            new Case("", "int n = Integer.MAX_VALUE - 3; while (n < Integer.MAX_VALUE) n++; return n;", ""));

    private static final String HEAD = """
            import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;
            import java.util.function.*; import java.util.stream.*;
            public interface Cases { int big = Integer.valueOf(2_000_000_000); long huge = Long.valueOf(5_000_000_000_000_000_000L);
            """;

    @Test
    void eachOverflowIsNamedWithItsLineAndNoValueChanges(@TempDir Path folder) throws Exception {
        StringBuilder source = new StringBuilder(HEAD);
        for (int i = 0; i < CASES.size(); i++) {
            source.append("static Object case" + i + "() { " + CASES.get(i).code() + " }\n");
        }
        compile(folder, source + "}");
        List<String> classpath = List.of(folder.toString());
        Probe probe = new OverflowProbe(new Day(2022, 1));
        try (PluginLoader plain = new PluginLoader(classpath, List.of(), List.of());
                PluginLoader checked = new PluginLoader(classpath, List.of(probe), List.of())) {
            for (int i = 0; i < CASES.size(); i++) {
                Case one = CASES.get(i);
                long line = HEAD.lines().count() + 1 + i;
                probe.reset();
                assertThat(valueOf(i, checked)).as(one.code()).isEqualTo(valueOf(i, plain));
                assertThat(probe.finding().map(Probe.Finding::text).orElse(""))
                        .as(one.code())
                        .isEqualTo(
                                one.warning().isEmpty()
                                        ? ""
                                        : one.type() + " overflow at Cases.java:" + line + ": " + one.warning());
            }
        }
    }

    @Test
    void theCounterOfAnOrdinaryLoopCostsNoCall(@TempDir Path folder) throws Exception {
        compile(folder, """
     class Cases { void loops(int[] all, int n) {
         for (int i = 0; i < all.length; i++) for (int j = 1; j <= n; j++) all[i] = j;
         for (int i = n; i >= 0; i--) for (int each : all) all[i] = each;
         all[0] = n + 1;
     } }""");
        ClassFile type = ClassFile.read(Files.readAllBytes(folder.resolve("Cases.class")))
                .orElseThrow();
        new ArithmeticRewriter().rewrite(type);
        assertThat(type.usedMembers()).extracting(ClassFile.Member::name).containsExactly("<init>", "iadd");
    }

    private static void compile(Path folder, String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Cases.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
    }

    private static Object valueOf(int index, PluginLoader loader) throws Exception {
        return loader.loadClass("Cases").getMethod("case" + index).invoke(null);
    }
}
