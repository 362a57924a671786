package dev.tinsel.runner.adopt.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/** The classes of the user's project, as source files or compiled, listed when first asked for. */
public final class ProjectFiles {
    /**
     * A class and its file, or the jar that holds it. Running a project and proposing its settings see it alike.
     *
     * @param name for a source file, what its path suggests
     */
    public record ProjectClass(String name, SourceFile file) {
        /** Names the class of a Java, Kotlin or class file after that file, in the package that it declares. */
        public static ProjectClass declaredIn(SourceFile file) {
            ProjectClass bare =
                    new ProjectClass(String.valueOf(file.path().getFileName()).replaceFirst("\\.\\w+$", ""), file);
            if (!bare.isCompiled()) {
                return new ProjectClass(file.readOrEmpty().packagePrefix() + bare.name, file);
            }
            return ClassFile.read(bare.content().getBytes(ISO_8859_1))
                    .map(type -> new ProjectClass(type.node().name.replace('/', '.'), file))
                    .orElse(bare);
        }

        Path path() {
            return file.path();
        }

        /** Tells whether Tinsel can compile it: it is written in Java. */
        public boolean isSource() {
            return SourceFile.isSource(path());
        }

        public boolean isKotlin() {
            return path().toString().endsWith(".kt");
        }

        public boolean isCompiled() {
            return !isSource() && !isKotlin();
        }

        /** Returns the folder that its package starts in, or its own if it does not lie in the folders of its package. */
        public String root() {
            String path = file.shownAs().replace(File.separatorChar, '/');
            String folder = path.substring(0, Math.max(0, path.lastIndexOf('/')));
            String packagePath =
                    name.substring(0, Math.max(0, name.lastIndexOf('.'))).replace('.', '/');
            return folder.replaceFirst("(^|/)" + Pattern.quote(packagePath) + "$", "");
        }

        /** Returns a text in which the names that it uses can be looked for; nothing for a class in a jar. */
        public String content() {
            if (isSource()) {
                return file.readOrEmpty().code();
            }
            try {
                return ClassPath.isJar(path()) ? "" : Files.readString(path(), ISO_8859_1);
            } catch (IOException unreadable) {
                return "";
            }
        }

        /** Returns it under the name that it declares: a source file need not lie in the folder of its package. */
        ProjectClass asDeclared() {
            return isSource() ? declaredIn(file) : this;
        }

        /** Returns the class that is named like its file, or else all that the file declares. */
        List<String> declaredNames() {
            String own = asDeclared().name();
            List<String> all = isSource() ? file.readOrEmpty().typeNames(simpleName()) : List.of(own);
            return all.contains(own) ? List.of(own) : all;
        }

        public boolean isTest() {
            return SourceFile.isTest(file.shownAs());
        }

        String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }
    }

    private final Workspace workspace;
    private final List<Path> sources;
    private final List<Path> classpath;
    private final Map<Path, List<ProjectClass>> listed = new HashMap<>();

    ProjectFiles(Workspace workspace, List<Path> sources, List<Path> classpath) {
        this.workspace = workspace;
        this.sources = sources;
        this.classpath = classpath;
    }

    List<Path> sourceFolders() {
        return sources;
    }

    List<ProjectClass> sources() {
        List<ProjectClass> all = new ArrayList<>();
        for (Path root : sources) {
            all.addAll(in(root, true));
        }
        return all;
    }

    /** Returns the source files, then the compiled classes. */
    List<ProjectClass> all() {
        List<ProjectClass> all = sources();
        for (Path root : classpath) {
            all.addAll(in(root, false));
        }
        return all;
    }

    /** Returns the classes of a day's own folder: its sources if the project is run from those. */
    List<ProjectClass> in(Path folder) {
        List<ProjectClass> found = sources.isEmpty() ? List.of() : in(folder, true);
        return found.isEmpty() ? in(folder, false) : found;
    }

    private List<ProjectClass> in(Path root, boolean wantSources) {
        return listed.computeIfAbsent(root, this::list).stream()
                .filter(type -> type.isSource() == wantSources)
                .toList();
    }

    private List<ProjectClass> list(Path root) {
        List<ProjectClass> classes = new ArrayList<>();
        if (!Files.isRegularFile(root)) {
            for (Path file : FileTree.files(root)) {
                if (SourceFile.isSource(file) || file.toString().endsWith(".class")) {
                    classes.add(named(FileTree.pathFrom(root, file), file));
                }
            }
        } else if (classpath.contains(root) || ClassPath.isJar(root)) {
            try (ZipFile zip = new ZipFile(root.toFile())) {
                zip.stream()
                        .filter(entry -> entry.getName().endsWith(".class"))
                        .forEach(entry -> classes.add(named(entry.getName(), root)));
            } catch (IOException e) {
                throw new PluginException(UserError.cannot("read", root, e).text() + " Correct the classpath setting.");
            }
        }
        return classes;
    }

    private ProjectClass named(String path, Path file) {
        return new ProjectClass(
                path.substring(0, path.lastIndexOf('.')).replace('/', '.'), SourceFile.in(workspace, file));
    }
}
