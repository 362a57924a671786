package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.workspace.ClassPath;

/** Identifies the code that a day was loaded from, so that an answer can be withdrawn once that has changed. */
@FunctionalInterface
public interface CodeDigest {
    /** Stands for no files at all. */
    CodeDigest NONE = () -> true;

    /** Tells whether the files still hold this code. */
    boolean isOnDisk();

    /** Makes the digest of classes and jars, by their stamps. */
    static CodeDigest of(ClassPath classPath) {
        String stamp = classPath.stamp();
        return () -> new ClassPath(classPath.paths()).stamp().equals(stamp);
    }

    /** Returns the digest of this code and some more. */
    default CodeDigest and(CodeDigest more) {
        return () -> isOnDisk() && more.isOnDisk();
    }
}
