package dev.tinsel.runner.source.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.slf4j.Logger;

/**
 * Compiles a unit into a plugin jar, at the JDK's own language level. It keeps the libraries open from one unit to the
 * next, which with the JIT makes a later compilation many times faster than the first.
 */
final class SourceCompiler implements AutoCloseable {
    private static final int MOST_ERRORS = 10;
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-parameters", "-Xprefer:source", "-XDstringConcat=inline");
    private static final List<String> PREVIEW = List.of(
            "--enable-preview", "-source", String.valueOf(Runtime.version().feature()));

    /** A compact source file must have a {@code main}, for which a day has no use. */
    private static final String MAIN_MISSING = "compiler.err.implicit.class.does.not.have.main.method";

    /**
     * What a unit was compiled to.
     *
     * @param texts those of the files that went into the jar
     * @param helpers what each helper declared, whether it was used or not
     */
    record Built(byte[] jar, Map<Path, String> texts, Map<Path, SourcePath.Outline> helpers) {}

    private final Map<Path, SourcePath.Outline> outlines = new HashMap<>();
    private final JavaCompiler javac;
    private final StandardJavaFileManager libraries;

    SourceCompiler(List<Path> project) throws IOException {
        javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new PluginException("This Java has no compiler. Run Tinsel on a JDK, or build the plugin as a jar.");
        }
        List<Path> classpath = new ArrayList<>();
        for (Class<?> library : List.of(Puzzle.class, AutoService.class, Logger.class)) {
            classpath.add(Install.locationOf(library));
        }
        classpath.addAll(project);
        libraries = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
        libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, classpath);
    }

    /** @throws PluginException with the compiler's errors */
    Built compile(Unit unit) throws IOException {
        List<JavaText> roots = new ArrayList<>();
        for (SourceFile root : unit.roots()) {
            roots.add(new JavaText(root));
        }
        return compile(unit, roots, false);
    }

    /** Only the compiler can tell that a file needs preview features or a {@code main}, so it may take a second try. */
    private Built compile(Unit unit, List<JavaText> roots, boolean preview) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        SourcePath helpers = new SourcePath(unit, outlines);
        UnitFiles files = new UnitFiles(libraries, helpers);
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(preview ? PREVIEW : List.of());
        JavacTask task = (JavacTask) javac.getTask(new StringWriter(), files, diagnostics, options, null, roots);
        CompilationUnitTree first = task.parse().iterator().next();
        if (errors(diagnostics).isEmpty()) {
            analyze(unit, task, diagnostics);
        }
        for (Diagnostic<? extends JavaFileObject> error : errors(diagnostics)) {
            if (!preview && error.getCode().contains("preview")) {
                return compile(unit, roots, true);
            }
            if (error.getCode().equals(MAIN_MISSING)
                    && error.getSource() instanceof JavaText file
                    && roots.contains(file)
                    && file.addMain()) {
                return compile(unit, roots, preview);
            }
        }
        List<JavaText> used = new ArrayList<>(roots);
        used.addAll(helpers.used());
        requireUtf8(used);
        requireNoErrors(unit, diagnostics);
        DayClasses days = DayClasses.in(first, task, unit.file().stem());
        task.generate();
        requireNoErrors(unit, diagnostics);
        Map<Path, String> texts = new HashMap<>();
        for (JavaText file : helpers.used()) {
            texts.put(file.file().path(), file.source().text());
        }
        roots.forEach(root -> texts.put(root.file().path(), root.source().text()));
        return new Built(jar(days, files.classes()), texts, helpers.outlines());
    }

    /** The compiler crashes most often on code in which it has found errors, and those say more than the crash. */
    private static void analyze(Unit unit, JavacTask task, DiagnosticCollector<JavaFileObject> diagnostics)
            throws IOException {
        try {
            task.analyze();
        } catch (IllegalStateException crash) {
            requireNoErrors(unit, diagnostics);
            throw crash;
        }
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    private static void requireUtf8(List<JavaText> files) {
        for (JavaText file : files) {
            OptionalInt line = file.source().strayLine();
            if (line.isPresent()) {
                throw new PluginException("It does not compile:\n" + file.file().shownAs() + ":" + line.getAsInt()
                        + ": This line " + TextFiles.NOT_UTF_8 + ".");
            }
        }
    }

    private static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    private static void requireNoErrors(Unit unit, DiagnosticCollector<JavaFileObject> diagnostics) {
        String errors = errors(diagnostics).stream()
                .limit(MOST_ERRORS)
                .map(error -> error.getSource() instanceof JavaText file
                        ? file.describe(error)
                        : error.getMessage(Locale.ROOT))
                .collect(Collectors.joining("\n"));
        if (!errors.isEmpty()) {
            throw new PluginException("It does not compile:\n" + errors + CompileAdvice.on(unit, errors(diagnostics)));
        }
    }

    private static byte[] jar(DayClasses days, Map<String, ByteArrayOutputStream> classes) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue(PluginJar.API_VERSION, Install.version());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            jar.putNextEntry(new JarEntry(PluginJar.SERVICES));
            jar.write(String.join("\n", days.puzzles()).getBytes(UTF_8));
            jar.putNextEntry(new JarEntry(CompiledFile.PLAIN_CLASSES));
            jar.write(String.join("\n", days.plain()).getBytes(UTF_8));
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
        return bytes.toByteArray();
    }
}
