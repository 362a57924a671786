package dev.tinsel.runner.testing;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A test in a miniature project, whose sources lie in {@code src} and whose day 1 has the numbers 20 and 1 as input. */
public abstract class InProject extends InWorkspace {
    public static final String SUM =
            "Files.readAllLines(Path.of(\"in/1.txt\")).stream().mapToInt(Integer::parseInt).sum()";

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.WITH_A_KEPT_WORKER;
    }

    @BeforeEach
    public void writeInputs() throws IOException {
        shell.write("in/1.txt", "20\n1\n");
        shell.write("other.txt", "300\n");
    }

    /** Writes a class, given its path from the workspace; its package is the folders below {@code src}. */
    public void java(String path, String declaration) throws IOException {
        String folders = path.replaceFirst("^(.*/)?src/(main/java/)?", "").replaceFirst("/?[^/]*$", "");
        shell.write(
                path + ".java",
                (folders.isEmpty() ? "" : "package " + folders.replace('/', '.') + ";\n")
                        + "import java.io.*;\nimport java.nio.file.*;\nimport java.util.*;\n" + declaration);
    }

    public void main(String path, String body) throws IOException {
        java(
                path,
                "public class " + path.substring(path.lastIndexOf('/') + 1)
                        + " {\n    static int runs;\n    public static void main(String[] args) throws Exception {\n"
                        + body + "\n    }\n}\n");
    }

    public void solutions(String solutions) throws IOException {
        shell.write("tinsel.properties", "sources = src\ninputs = in/{day}.txt\nsolutions = " + solutions + "\n");
    }

    public Shell.Run run(String... more) throws Exception {
        return shell.tinsel(Stream.concat(Stream.of("run", "2020", "--json"), Stream.of(more))
                .toArray(String[]::new));
    }
}
