package dev.tinsel.runner.source.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceCacheTest {
    @TempDir
    Path folder;

    private final List<SourceFile> helpers = new ArrayList<>();
    private SourceCache cache;

    @BeforeEach
    void makeCache() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        cache = new SourceCache(
                new Environment(Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString())),
                new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, false));
    }

    /** Each character is a byte, and every file has the same time. */
    private SourceFile write(String name, String bytes) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        Files.setLastModifiedTime(Files.writeString(path, bytes, ISO_8859_1), FileTime.fromMillis(0));
        return new SourceFile(path, name);
    }

    private SourceCache.Compiled compile(String expression) throws IOException {
        SourceFile day = write(
                "2022/Day.java", "public class Day {\n public static Object value() { return " + expression + "; } }");
        return cache.jarFor(new Unit(List.of(day), helpers, List.of(), new ClassPath(List.of()), () -> ""));
    }

    private Object valueOf(String expression) throws Exception {
        try (PluginLoader loader =
                new PluginLoader(List.of(compile(expression).jar().toString()), List.of(), List.of())) {
            return loader.loadClass("Day").getMethod("value").invoke(null);
        }
    }

    @Test
    void aHelperThatKeepsItsSizeAndTimeIsCompiledAgain() throws Exception {
        helpers.add(write("Util.java", "class Util { static final int N = 1; }"));
        SourceCache.Compiled first = compile("Util.N");
        assertThat(first.code().isOnDisk()).isTrue();

        write("Util.java", "class Util { static final int N = 2; }");

        assertThat(first.code().isOnDisk()).isFalse();
        assertThat(valueOf("Util.N")).isEqualTo(2);
    }

    @Test
    void anUnusedHelperCountsOnlyWhenItDeclaresAnotherClass() throws Exception {
        helpers.add(write("Util.java", "class Util { static int N = 1; }"));
        helpers.add(write("2022/Near.java", "class Near {}"));
        Path jar = compile("Util.N").jar();
        FileTime made = Files.getLastModifiedTime(jar);

        write("2022/Near.java", "class Near { int more; }");
        assertThat(Files.getLastModifiedTime(compile("Util.N").jar())).isEqualTo(made);

        write("2022/Near.java", "class Near {} class Util { static int N = 2; }");
        assertThat(valueOf("Util.N")).isEqualTo(2);
    }

    @Test
    void whatACommentOrAStringSaysDeclaresNothing() throws Exception {
        helpers.add(
                write(
                        "Util.java",
                        "/*\npackage old;\n*/ class Util { static String S = \"\"\"\npackage x; } class Other {\"\"\"; static char C = '\"'; }"));
        helpers.add(write("a/b/More.java", "// class Wrong\nrecord Other(int n) {}"));

        assertThat(valueOf("Util.C + \"\" + new Other(5).n()")).isEqualTo("\"5");
    }

    @Test
    void aStrayByteIsHarmlessInACommentAndAnErrorInCode() throws Exception {
        String block = new String("\"█\"".getBytes(UTF_8), ISO_8859_1);
        assertThat(valueOf(block + ".length() /* caf\u00E9 */")).isEqualTo(1);

        assertThatThrownBy(() -> compile("\"// caf\u00E9\""))
                .hasMessageContainingAll("2022/Day.java:2:", "save the file as UTF-8");
        helpers.add(write("Util.java", "class Util {\n\n static String S = \"\u00E9\"; }"));
        assertThat(valueOf("1")).isEqualTo(1);
        assertThatThrownBy(() -> compile("Util.S")).hasMessageContaining("Util.java:3:");
    }
}
