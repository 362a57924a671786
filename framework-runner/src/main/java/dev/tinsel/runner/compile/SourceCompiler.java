package dev.tinsel.runner.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.Install;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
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
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-XDstringConcat=inline");

    /** A compact source file must have a {@code main}, for which a day has no use. */
    private static final String MAIN_MISSING = "compiler.err.implicit.class.does.not.have.main.method";

    /** A jar, and the text of each file that went into it. */
    record Built(byte[] jar, SortedMap<String, String> texts) {}

    private final Map<Path, SourcePath.Declared> declared = new HashMap<>();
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

    byte[] toJar(Unit unit, String text) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        UnitFiles files = new UnitFiles(libraries, new SourcePath(unit, declared));
        JavacTask task = (JavacTask) javac.getTask(
                new StringWriter(), files, diagnostics, OPTIONS, null, List.of(new JavaText(unit.file(), text, "")));
        CompilationUnitTree tree = task.parse().iterator().next();
        requireNoErrors(diagnostics);
        task.analyze();
        if (diagnostics.getDiagnostics().stream().anyMatch(error -> isMainMissing(error, tree))) {
            return toJar(unit, text + "\nvoid main() {}");
        }
        requireNoErrors(diagnostics);
        String stem = String.valueOf(unit.file().path().getFileName()).replace(".java", "");
        DayClasses days = DayClasses.in(tree, task, stem);
        task.generate();
        requireNoErrors(diagnostics);
        return jar(days, files.classes());
    }

    /** Preview features are turned on for the files that ask for them. */
    Built toJar(ProjectUnit unit, boolean preview) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        SourcePath others = new SourcePath(unit.asUnit(), declared);
        UnitFiles files = new UnitFiles(libraries, others);
        List<JavaText> texts = new ArrayList<>();
        for (Path root : unit.roots()) {
            SourceFile file = unit.fileOf(root);
            texts.add(new JavaText(file, file.read(), ""));
        }
        List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-parameters", "-Xprefer:source"));
        options.add("-XDstringConcat=inline");
        options.addAll(
                preview
                        ? List.of(
                                "--enable-preview",
                                "-source",
                                String.valueOf(Runtime.version().feature()))
                        : List.of());
        javac.getTask(new StringWriter(), files, diagnostics, options, null, texts)
                .call();
        if (!preview
                && diagnostics.getDiagnostics().stream()
                        .anyMatch(error -> error.getCode().matches("compiler.err.*preview.*"))) {
            return toJar(unit, true);
        }
        requireNoErrors(diagnostics);
        texts.addAll(others.used());
        SortedMap<String, String> used = new TreeMap<>();
        texts.forEach(text -> used.put(
                Path.of(text.toUri()).toString(), text.getCharContent(true).toString()));
        return new Built(jar(new DayClasses(List.of(), List.of()), files.classes()), used);
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    private static boolean isMainMissing(Diagnostic<? extends JavaFileObject> error, CompilationUnitTree tree) {
        return MAIN_MISSING.equals(error.getCode())
                && error.getSource() instanceof JavaText file
                && file.toUri().equals(tree.getSourceFile().toUri())
                && !file.getCharContent(true).toString().endsWith("\nvoid main() {}");
    }

    private static void requireNoErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
        String errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(error -> error.getSource() instanceof JavaText file
                        ? file.describe(error)
                        : error.getMessage(Locale.ROOT))
                .collect(Collectors.joining("\n"));
        if (!errors.isEmpty()) {
            throw new PluginException("It does not compile:\n" + errors);
        }
    }

    private static byte[] jar(DayClasses days, Map<String, ByteArrayOutputStream> classes) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue(ClassSource.API_VERSION, Install.version());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            jar.putNextEntry(new JarEntry(ClassSource.SERVICES));
            jar.write(String.join("\n", days.puzzles()).getBytes(UTF_8));
            jar.putNextEntry(new JarEntry(ClassSource.PLAIN_CLASSES));
            jar.write(String.join("\n", days.plain()).getBytes(UTF_8));
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
        return bytes.toByteArray();
    }
}
