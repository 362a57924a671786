package dev.tinsel.runner.catalog;

import dev.tinsel.runner.workspace.ClassPath;
import java.nio.file.Path;
import java.util.List;

/** The user's project, as far as the catalog needs to know it. */
public interface ProjectOrigin extends Origin {
    /** Tells whether the settings name any classes or days. */
    boolean isDeclared();

    /** Returns its classes and libraries, which plugins see too. */
    ClassPath classPath();

    /** Returns the jars and folders that its build writes. */
    List<Path> builtPaths();

    /** Returns a text that changes when one of its source files is saved, added or removed. */
    String sourceStamp();
}
