package dev.tinsel.runner.project;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.PluginFolder;
import dev.tinsel.runner.host.PluginException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The classes of the user's project, as source files or compiled, listed when first asked for. */
public final class ProjectFiles {
    private static final int MOST_DEPTH = 32;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\W?\\s*package\\s+([\\w.]+)\\s*;");

    /**
     * A class and its file, or the jar that holds it.
     *
     * @param name for a source file, what its path suggests
     */
    record ClassFile(String name, File file) {
        boolean isSource() {
            return file.getName().endsWith(".java");
        }

        /** Returns the file's bytes as characters, in which names can be looked for; nothing for a jar. */
        String content() {
            try {
                return PluginFolder.isJar(file.getName())
                        ? ""
                        : Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
            } catch (IOException unreadable) {
                return "";
            }
        }

        /** Returns it under the name that it declares: a source file need not lie in the folder of its package. */
        ClassFile asDeclared() {
            if (!isSource()) {
                return this;
            }
            Matcher declared = PACKAGE.matcher(content());
            return new ClassFile((declared.find() ? declared.group(1) + "." : "") + simpleName(), file);
        }

        String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }
    }

    private final List<Path> sources;
    private final List<Path> classpath;
    private final Map<Path, List<ClassFile>> listed = new HashMap<>();

    ProjectFiles(List<Path> sources, List<Path> classpath) {
        this.sources = sources;
        this.classpath = classpath;
    }

    /** Returns the source files in some folders, in the order in which a run meets them. */
    public static List<Path> sourcesIn(List<Path> folders) {
        return new ProjectFiles(folders, List.of())
                .sources().stream()
                        .map(source -> source.file().toPath())
                        .distinct()
                        .toList();
    }

    List<ClassFile> sources() {
        List<ClassFile> all = new ArrayList<>();
        for (Path root : sources) {
            all.addAll(in(root, true));
        }
        return all;
    }

    /** Returns the source files, then the compiled classes. */
    List<ClassFile> all() {
        List<ClassFile> all = sources();
        for (Path root : classpath) {
            all.addAll(in(root, false));
        }
        return all;
    }

    /** Returns the classes of a day's own folder: its sources if the project is run from those. */
    List<ClassFile> in(Path folder) {
        List<ClassFile> found = sources.isEmpty() ? List.of() : in(folder, true);
        return found.isEmpty() ? in(folder, false) : found;
    }

    private List<ClassFile> in(Path root, boolean wantSources) {
        List<ClassFile> files = listed.get(root);
        if (files == null) {
            files = new ArrayList<>();
            if (root.toFile().isFile()) {
                addJar(root.toFile(), files);
            } else {
                add(root.toFile(), "", 0, files);
            }
            listed.put(root, files);
        }
        List<ClassFile> wanted = new ArrayList<>();
        for (ClassFile file : files) {
            if (file.isSource() == wantSources) {
                wanted.add(file);
            }
        }
        return wanted;
    }

    private static void add(File folder, String prefix, int depth, List<ClassFile> files) {
        String[] names = depth < MOST_DEPTH ? folder.list() : null;
        if (names != null) {
            Arrays.sort(names);
            for (String name : names) {
                if ((name.endsWith(".java") && !name.endsWith("-info.java")) || name.endsWith(".class")) {
                    files.add(new ClassFile(prefix + name.substring(0, name.lastIndexOf('.')), new File(folder, name)));
                } else if (!name.startsWith(".")) {
                    add(new File(folder, name), prefix + name + ".", depth + 1, files);
                }
            }
        }
    }

    private static void addJar(File jar, List<ClassFile> files) {
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")) {
                    files.add(new ClassFile(
                            name.substring(0, name.lastIndexOf('.')).replace('/', '.'), jar));
                }
            }
        } catch (IOException e) {
            throw new PluginException(UserError.cannot("read", jar, e).text() + " Correct the classpath setting.");
        }
    }
}
