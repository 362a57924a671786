package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.support.workspace.Install;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.slf4j.Logger;

/** Builds real plugin jars from source. */
public final class Jars {
    public static final String SERVICES = "META-INF/services/dev.tinsel.api.Puzzle";
    public static final Path API = Install.locationOf(Puzzle.class);

    private Jars() {}

    /** Returns a puzzle of 2015 that has a sample, given the bodies of parse and part 1, and any other members. */
    public static String puzzle(String name, int day, String parse, String part1, String members) {
        return """
                import dev.tinsel.api.*;
                import dev.tinsel.api.view.*;
                import java.util.*;
                public class %s implements Puzzle {
                    public PuzzleInfo info() { return PuzzleInfo.of(2015, %d, "%1$s"); }
                    public Optional<String> sample() { return Optional.of("1"); }
                    public Solver parse(Input input) {
                        %s
                        return new Solver() {
                            public Answer part1(Context context) { %s }
                            public Answer part2(Context context) { return Answer.of(2); }
                        };
                    }
                    %s
                }
                """.formatted(name, day, parse, part1, members);
    }

    public static String answering(String name, int day, String expression) {
        return puzzle(name, day, "", "return Answer.of(" + expression + ");", "");
    }

    /** Compiles sources into a folder, against the API, SLF4J and more. */
    public static Path compile(Path classes, List<Path> classpath, String... sources) throws IOException {
        Files.createDirectories(classes);
        String path = Stream.concat(classpath.stream(), Stream.of(API, Install.locationOf(Logger.class)))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> args = new ArrayList<>(List.of("-proc:none", "-cp", path, "-d", classes.toString()));
        for (String source : sources) {
            Path folder = Files.createTempDirectory(classes.getParent(), "src");
            args.add(Files.writeString(folder.resolve(nameOf(source) + ".java"), source)
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    /** Returns the entries of a jar that registers the class of the first source. */
    public static Map<String, byte[]> entries(Path scratch, List<Path> classpath, String... sources)
            throws IOException {
        Path classes = compile(Files.createTempDirectory(scratch, "classes"), classpath, sources);
        Map<String, byte[]> entries =
                new TreeMap<>(Map.of(SERVICES, nameOf(sources[0]).getBytes(UTF_8)));
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.put(classes.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        return entries;
    }

    /** Drops a jar, named after the first source's class, into the workspace. */
    public static Path drop(Shell shell, String... sources) throws IOException {
        return drop(shell, nameOf(sources[0]), entries(shell.workspace, List.of(), sources));
    }

    public static Path drop(Shell shell, String name, Map<String, byte[]> entries) throws IOException {
        Path jar = Files.createDirectories(shell.workspace.resolve("plugins")).resolve(name + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }

    public static String nameOf(String source) {
        return Pattern.compile("(?:class|interface) (\\w+)")
                .matcher(source)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
