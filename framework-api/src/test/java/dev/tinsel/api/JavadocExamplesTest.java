package dev.tinsel.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and runs the examples in the Javadoc. A comment after a declaration is the value that it must have. */
class JavadocExamplesTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/tinsel/api");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)<pre>\\{@code\\R(.*?)\\R *\\* }</pre>");
    private static final Pattern VALUE = Pattern.compile("(\\w+) = [^;]*; // (.*)");
    private static final Pattern METHOD_WITH_JAVADOC =
            Pattern.compile("(?s)/\\*\\*((?!\\*/).)*+\\*/[^;{/]*public [^;{]*\\(");
    private static final String PROGRAM = """
            import dev.tinsel.api.*;
            import dev.tinsel.api.math.*;
            import dev.tinsel.api.search.*;
            import dev.tinsel.api.tools.*;
            import java.math.BigInteger;
            import java.util.*;
            import java.util.stream.*;

            public class Examples implements Runnable {
                public void run() {
                    Search search;
                    %s
                }

                static void check(String where, Object value, String expected) {
                    if (!expected.equals(String.valueOf(value))) {
                        throw new AssertionError(where + " is " + value + ", not " + expected);
                    }
                }
            }
            """;

    @Test
    void everyExampleCompilesAndHasTheValuesThatItShows(@TempDir Path folder) throws Exception {
        StringBuilder blocks = new StringBuilder();
        try (Stream<Path> tree = Files.walk(SOURCES)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                EXAMPLE.matcher(Files.readString(file))
                        .results()
                        .forEach(example -> blocks.append(checkedBlock(file, example.group(1))));
            }
        }
        assertThat(blocks).contains("check(");
        Path source = Files.writeString(folder.resolve("Examples.java"), PROGRAM.formatted(blocks));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", source.toString());
        assertThat(status).as("%s", errors).isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            ((Runnable) loader.loadClass("Examples").getConstructor().newInstance()).run();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Search",
                "Start",
                "Routes",
                "PackedStart",
                "PackedRoutes",
                "LevelRoutes",
                "MarksStart",
                "MarkDistances",
                "TimedStart",
                "DriftRoutes"
            })
    void everyStartMethodAndQuestionHasAnExample(String type) throws IOException {
        String source = Files.readString(SOURCES.resolve("search/" + type + ".java"));
        assertThat(METHOD_WITH_JAVADOC.matcher(source).results().map(MatchResult::group))
                .isNotEmpty()
                .allMatch(method -> EXAMPLE.matcher(method).find());
    }

    private static String checkedBlock(Path file, String javadoc) {
        String code = javadoc.replaceAll("(?m)^ *\\*", "");
        String checked = VALUE.matcher(code).replaceAll("$0\ncheck(\"" + file.getFileName() + ": $1\", $1, \"$2\");");
        return "search = Context.create().search();\n{\n" + checked + "\n}\n";
    }
}
