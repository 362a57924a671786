package dev.tinsel.runner;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares the times that two builds of Tinsel report after a save under {@code --watch}. Run it as a source file from
 * the project's root. Its arguments are the root of the other build, whose example days both run, a folder that holds
 * inputs as {@code YEAR/DAY/NAME.txt}, and the days.
 */
final class FirstCall {
    private static final int ROUNDS = 3;
    private static final long THINKING_MILLIS = 2500;
    private static final Pattern PART_TIME = Pattern.compile("\"solveNanos\":(\\d+)");

    private FirstCall() {}

    public static void main(String[] args) throws Exception {
        Path other = Path.of(args[0]);
        List<Double> ratios = new ArrayList<>();
        for (String day : List.of(args).subList(2, args.length)) {
            Path input = Path.of(args[1], day).toAbsolutePath();
            Watch ours = new Watch(Path.of(""), other, day, input);
            Watch theirs = new Watch(other, other, day, input);
            for (int round = 0; round < ROUNDS; round++) {
                ours.save();
                theirs.save();
            }
            ours.stop();
            theirs.stop();

            for (int part = 1; part <= 2; part++) {
                double ratio = ours.medianMillis(part) / theirs.medianMillis(part);
                ratios.add(ratio);
                System.out.printf(
                        "%-8s part %d: %7.2f ms / %7.2f ms = %.2f%n",
                        day, part, ours.medianMillis(part), theirs.medianMillis(part), ratio);
            }
        }
        double meanLog = ratios.stream().mapToDouble(Math::log).average().orElseThrow();
        System.out.printf("Geometric mean: %.2f%n", Math.exp(meanLog));
    }

    /** One {@code tinsel run --watch}, in a copy of the example days. */
    private static final class Watch {
        private final Path workspace = Files.createTempDirectory("first-call");
        private final List<double[]> rounds = new ArrayList<>();
        private final Path source;
        private final Process process;
        private final BufferedReader reports;

        Watch(Path build, Path examplesFrom, String day, Path input) throws IOException {
            Path plugins = examplesFrom.resolve("docs/examples/plugins");
            try (Stream<Path> files = Files.walk(plugins)) {
                for (Path file : files.toList()) {
                    Files.copy(file, workspace.resolve("plugins").resolve(plugins.relativize(file)));
                }
            }
            String[] date = day.split("/");
            source = workspace.resolve("plugins/%s/Day%02d.java".formatted(date[0], Integer.parseInt(date[1])));

            Path launcher = build.resolve("framework-runner/target/tinsel/bin/tinsel");
            process = new ProcessBuilder(
                            launcher.toAbsolutePath().toString(), "run", day, "--watch", "--json", "--input=" + input)
                    .directory(workspace.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            reports = process.inputReader();
            reports.readLine();
        }

        void save() throws Exception {
            Thread.sleep(THINKING_MILLIS);
            Files.writeString(source, "// saved\n", StandardOpenOption.APPEND);
            rounds.add(PART_TIME
                    .matcher(reports.readLine())
                    .results()
                    .mapToDouble(time -> Double.parseDouble(time.group(1)) / 1e6)
                    .toArray());
        }

        double medianMillis(int part) {
            double[] times =
                    rounds.stream().mapToDouble(round -> round[part - 1]).toArray();
            Arrays.sort(times);
            return times[times.length / 2];
        }

        void stop() throws Exception {
            process.destroy();
            process.waitFor();
            try (Stream<Path> files = Files.walk(workspace)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }
}
