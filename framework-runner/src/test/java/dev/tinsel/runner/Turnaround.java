package dev.tinsel.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Measures how long a user waits for the packaged runner, each time as a ratio of runs in alternation. After a build,
 * give this file to {@code java}, from the root of the repository. Arguments pick measures by name, or give the
 * launcher of another build to compare with.
 */
public final class Turnaround {
    private static final int ROUNDS = Integer.getInteger("rounds", 15);
    private static final String TINSEL = Path.of("framework-runner/target/tinsel/bin/tinsel")
            .toAbsolutePath()
            .toString();
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String INPUT = "1\n2\n3\n";
    private static final String SOLUTION = """
            import java.nio.file.*;
            import java.util.*;

            public class Day%02d {
                long part1(List<String> lines) { return lines.stream().mapToLong(Long::parseLong).sum() + %d; }
                long part2(List<String> lines) { return lines.stream().mapToLong(Long::parseLong).max().orElseThrow(); }
                public static void main(String[] args) throws Exception {
                    List<String> lines = Files.readAllLines(Path.of("inputs/2020/%1$02d.txt"));
                    System.out.println(new Day%1$02d().part1(lines) + " " + new Day%1$02d().part2(lines));
                }
            }
            """;

    private static Path root;
    private static int saves = 7_000_000;

    private Turnaround() {}

    public static void main(String[] args) throws Exception {
        root = Files.createTempDirectory("turnaround");
        try {
            List<String> wanted = args.length == 0 ? List.of("start", "files", "classes", "save") : List.of(args);
            for (String measure : wanted) {
                switch (measure) {
                    case "start" -> start();
                    case "save" -> save();
                    case "files", "classes" -> oneAmongMany(measure);
                    default -> otherBuild(Path.of(measure).toAbsolutePath().toString());
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(root)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void start() throws Exception {
        Path folder = root.resolve("start");
        write(
                folder.resolve("Line.java"),
                "class Line { public static void main(String[] a) { System.out.println(); } }");
        time(folder, JAVA_HOME + "/bin/javac", "Line.java");
        compare(
                "Both samples, against a JVM that prints a line",
                () -> time(folder, TINSEL, "run"),
                () -> time(folder, JAVA_HOME + "/bin/java", "Line"));
    }

    private static void otherBuild(String launcher) throws Exception {
        Path folder = Files.createDirectories(root.resolve("empty"));
        compare(
                "Both samples, against the other build",
                () -> time(folder, TINSEL, "run"),
                () -> time(folder, launcher, "run"));
    }

    private static void oneAmongMany(String kind) throws Exception {
        Path many = workspace(kind, 260);
        Path one = workspace(kind, 1);
        compare(
                "One day among 260 " + kind + ", against that day alone",
                () -> time(many, TINSEL, "run", "2020/1"),
                () -> time(one, TINSEL, "run", "2020/1"));
    }

    private static void save() throws Exception {
        Path folder = Files.createDirectories(root.resolve("project"));
        time(folder, TINSEL, "init", "--yes");
        Path day = folder.resolve("src/main/java/y2020/Day01.java");
        write(day, solution(2020, 1, 0));
        write(folder.resolve("inputs/2020/01.txt"), INPUT);
        Process watch = command(folder, TINSEL, "run", "2020/1", "--watch").start();
        try (BufferedReader lines = watch.inputReader()) {
            await(lines, "Watching");
            Callable<Long> fromSave = () -> {
                long start = System.nanoTime();
                write(day, solution(2020, 1, ++saves));
                await(lines, Integer.toString(saves + 6));
                long nanos = System.nanoTime() - start;
                // The next worker now warms up, which must not slow the other contestant.
                Thread.sleep(3000);
                return nanos;
            };
            compare(
                    "From a save to the answer, against java Day.java",
                    fromSave,
                    () -> time(folder, JAVA_HOME + "/bin/java", day.toString()));
        } finally {
            watch.destroy();
            watch.waitFor();
        }
    }

    private static Path workspace(String kind, int days) throws Exception {
        Path folder = root.resolve(kind + days);
        List<String> javac = new ArrayList<>(List.of(JAVA_HOME + "/bin/javac", "-d", "classes"));
        for (int i = 0; i < days; i++) {
            int year = 2020 + i / 25;
            int day = 1 + i % 25;
            String file = (kind.equals("files") ? "plugins" : "src") + "/y%d/Day%02d.java".formatted(year, day);
            write(folder.resolve(file), solution(year, day, 0));
            write(folder.resolve("inputs/%d/%02d.txt".formatted(year, day)), INPUT);
            javac.add(file);
        }
        if (kind.equals("classes")) {
            write(folder.resolve("tinsel.properties"), "classpath = classes\nsolutions = y{year}.Day{dd}\n");
            time(folder, javac.toArray(String[]::new));
        }
        return folder;
    }

    /** Part 1 answers 6 plus the offset. */
    private static String solution(int year, int day, int offset) {
        return "package y" + year + ";\n" + SOLUTION.formatted(day, offset);
    }

    private static void compare(String what, Callable<Long> one, Callable<Long> other) throws Exception {
        one.call();
        other.call();
        double[][] figures = new double[3][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            figures[0][round] = one.call() / 1e6;
            figures[1][round] = other.call() / 1e6;
            figures[2][round] = figures[0][round] / figures[1][round];
        }
        Arrays.stream(figures).forEach(Arrays::sort);
        double ours = figures[0][ROUNDS / 2];
        double theirs = figures[1][ROUNDS / 2];
        System.out.printf(
                "%s: %.0f ms / %.0f ms = %.2f (rounds %.2f to %.2f)%n",
                what, ours, theirs, ours / theirs, figures[2][0], figures[2][ROUNDS - 1]);
    }

    private static long time(Path folder, String... words) throws Exception {
        long start = System.nanoTime();
        Process process = command(folder, words).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(output);
        }
        long nanos = System.nanoTime() - start;
        // The system is still clearing up after the command, which must not slow the other contestant.
        Thread.sleep(100);
        return nanos;
    }

    private static ProcessBuilder command(Path folder, String... words) {
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().put("XDG_CACHE_HOME", root.resolve("cache").toString());
        return builder;
    }

    private static void await(BufferedReader lines, String text) {
        lines.lines().filter(line -> line.contains(text)).findFirst().orElseThrow();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
