package dev.tinsel.runner.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.workspace.Install;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Compiles one source file into a plugin jar, at the JDK's own language level, and registers its puzzles. */
final class SourceCompiler {
    private static final int MOST_ERRORS = 10;

    private final String shownAs;
    private final String text;
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    SourceCompiler(String shownAs, String text) {
        this.shownAs = shownAs;
        this.text = text;
    }

    byte[] toJar(List<Path> project) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new PluginException("This Java has no compiler. Run Tinsel on a JDK, or build the plugin as a jar.");
        }
        String classpath = Stream.concat(
                        Stream.of(Puzzle.class, AutoService.class, Logger.class).map(Install::locationOf),
                        project.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options =
                List.of("-cp", classpath, "-sourcepath", "", "-proc:none", "-g", "-XDstringConcat=inline");
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (JavaFileManager files = new InMemory(javac.getStandardFileManager(null, Locale.ROOT, UTF_8))) {
            JavacTask task = (JavacTask)
                    javac.getTask(new StringWriter(), files, diagnostics, options, null, List.of(new SourceFile()));
            task.parse();
            requireNoErrors(diagnostics);
            Iterable<? extends Element> analysed = task.analyze();
            requireNoErrors(diagnostics);
            List<String> puzzles = puzzlesAmong(analysed, task);
            task.generate();
            requireNoErrors(diagnostics);
            return jar(puzzles);
        }
    }

    private static List<String> puzzlesAmong(Iterable<? extends Element> analysed, JavacTask task) {
        TypeMirror puzzle =
                task.getElements().getTypeElement(Puzzle.class.getName()).asType();
        Set<String> names = new TreeSet<>();
        for (Deque<TypeElement> types = new ArrayDeque<>(ElementFilter.typesIn(analysed)); !types.isEmpty(); ) {
            TypeElement type = types.remove();
            types.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
            if (task.getTypes().isSubtype(task.getTypes().erasure(type.asType()), puzzle)
                    && !type.getModifiers().contains(Modifier.ABSTRACT)) {
                names.add(task.getElements().getBinaryName(type).toString());
            }
        }
        if (names.isEmpty()) {
            throw new PluginException("No class in this file implements Puzzle. Each file in plugins/ is compiled on"
                    + " its own; code that several share belongs in the classpath setting.");
        }
        return List.copyOf(names);
    }

    private void requireNoErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
        String errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(this::describe)
                .collect(Collectors.joining("\n"));
        if (!errors.isEmpty()) {
            throw new PluginException("It does not compile:\n" + errors);
        }
    }

    private String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = shownAs + ":" + Math.max(1, error.getLineNumber()) + ": " + error.getMessage(Locale.ROOT);
        int at = (int) Math.min(error.getPosition(), text.length());
        if (at < 0) {
            return message;
        }
        int start = text.lastIndexOf('\n', at - 1) + 1;
        String line = text.substring(start).lines().findFirst().orElse("");
        return message + "\n" + line.replace('\t', ' ') + "\n" + " ".repeat(at - start) + "^";
    }

    private byte[] jar(List<String> puzzles) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Tinsel-Api-Version", Install.version());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            jar.putNextEntry(new JarEntry(PluginJar.SERVICES));
            jar.write(String.join("\n", puzzles).getBytes(UTF_8));
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
        return bytes.toByteArray();
    }

    private final class SourceFile extends SimpleJavaFileObject {
        SourceFile() {
            super(Path.of(shownAs).toUri(), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** The file may be called anything, so that a copy of it needs no edit. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return !simpleName.equals("module-info") && !simpleName.equals("package-info");
        }
    }

    private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(className, name -> new ByteArrayOutputStream());
                }
            };
        }
    }
}
