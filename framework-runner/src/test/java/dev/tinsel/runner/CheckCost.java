package dev.tinsel.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares {@code run --check} with {@code run} on the example days. Run it as a source file from the project's root, with
 * a folder that holds inputs as {@code YEAR/DAY/NAME.txt}.
 */
final class CheckCost {
    private static final int ROUNDS = 5;
    private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m([\\d.]+)s");
    private static final Pattern CALL_TIME = Pattern.compile("\"solveNanos\":(\\d+)");

    /** In seconds: the CPU time of the command with its worker, and the time that it reports for the parts. */
    private record Cost(double cpu, double parts) {
        Cost least(Cost other) {
            return new Cost(Math.min(cpu, other.cpu), Math.min(parts, other.parts));
        }

        Cost plus(Cost other) {
            return new Cost(cpu + other.cpu, parts + other.parts);
        }
    }

    private CheckCost() {}

    public static void main(String[] args) throws Exception {
        Path root = Path.of(args[0]).toAbsolutePath();
        Cost allPlain = new Cost(0, 0);
        Cost allChecked = allPlain;
        try (Stream<Path> folders = Files.find(
                root,
                2,
                (path, file) -> file.isDirectory() && root.relativize(path).getNameCount() == 2)) {
            for (Path folder : folders.sorted().toList()) {
                String day = root.relativize(folder).toString();
                Cost plain = run(day, folder);
                Cost checked = run(day, folder, "--check");
                for (int round = 1; round < ROUNDS; round++) {
                    plain = plain.least(run(day, folder));
                    checked = checked.least(run(day, folder, "--check"));
                }
                print(day, plain, checked);
                allPlain = allPlain.plus(plain);
                allChecked = allChecked.plus(checked);
            }
        }
        print("All", allPlain, allChecked);
    }

    private static Cost run(String day, Path inputs, String... options) throws Exception {
        String launcher = Path.of("framework-runner/target/tinsel/bin/tinsel")
                .toAbsolutePath()
                .toString();
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", "\"$@\" && times", "sh", launcher, "run", day, "--json", "--input=" + inputs));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command)
                .directory(new File("docs/examples"))
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || output.contains("\"overflow\"")) {
            throw new IllegalStateException(output);
        }
        return new Cost(
                SHELL_TIME
                        .matcher(output)
                        .results()
                        .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                        .sum(),
                CALL_TIME
                        .matcher(output)
                        .results()
                        .mapToDouble(time -> Double.parseDouble(time.group(1)) / 1e9)
                        .sum());
    }

    private static void print(String name, Cost plain, Cost checked) {
        System.out.printf(
                "%-8s CPU %6.2f s, checked %.2f times that; parts %6.3f s, checked %.2f times that%n",
                name, plain.cpu(), checked.cpu() / plain.cpu(), plain.parts(), checked.parts() / plain.parts());
    }
}
