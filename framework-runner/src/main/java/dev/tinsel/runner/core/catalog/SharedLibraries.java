package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.workspace.ClassPath;

/** The user's classes and libraries, which every plugin of theirs sees. A graph that binds none has none. */
public interface SharedLibraries {
    ClassPath classPath();

    /** Returns the digest of that class path, and of whatever decides what is on it. */
    CodeDigest code();
}
