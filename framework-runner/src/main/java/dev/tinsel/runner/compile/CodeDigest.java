package dev.tinsel.runner.compile;

import dev.tinsel.runner.base.Digest;
import dev.tinsel.runner.workspace.ClassPath;
import java.util.ArrayList;
import java.util.List;

/** Identifies the code that a day was loaded from: its sources by their text, and its classes and jars by their stamps. */
public final class CodeDigest {
    private final List<SourceFile> sources;
    private final List<ClassPath> classes;
    private final long value;

    private CodeDigest(List<SourceFile> sources, List<ClassPath> classes, long value) {
        this.sources = sources;
        this.classes = classes;
        this.value = value;
    }

    /** Makes the digest of compiled code. */
    public static CodeDigest ofClasses(List<ClassPath> classes) {
        long value = 0;
        for (ClassPath classPath : classes) {
            value += Digest.quick(classPath.stamp());
        }
        return new CodeDigest(List.of(), classes, value);
    }

    /** Makes the digest of sources, from the very texts that were compiled. */
    static CodeDigest ofSources(List<SourceFile> files, List<String> texts) {
        long value = 0;
        for (int i = 0; i < files.size(); i++) {
            value += Digest.quick(files.get(i).path() + texts.get(i));
        }
        return new CodeDigest(files, List.of(), value);
    }

    /** Returns the digest of this code and some more. */
    public CodeDigest and(CodeDigest more) {
        return new CodeDigest(joined(sources, more.sources), joined(classes, more.classes), value + more.value);
    }

    /** Tells whether the files still hold this code. */
    public boolean isOnDisk() {
        List<String> texts =
                sources.stream().map(file -> file.readOrEmpty().text()).toList();
        List<ClassPath> classesNow =
                classes.stream().map(old -> new ClassPath(old.paths())).toList();
        return ofSources(sources, texts).and(ofClasses(classesNow)).value == value;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
