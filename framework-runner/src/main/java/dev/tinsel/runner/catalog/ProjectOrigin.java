package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.workspace.ClassPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The user's project, as far as the catalog needs to know it. */
public interface ProjectOrigin extends Origin {
    /** Tells whether the settings name any classes or days. */
    boolean isDeclared();

    /** Returns its classes and libraries, which plugins see too. */
    ClassPath classPath();

    /** Returns its source files that are marked as plain days, each with its day. */
    Map<Path, Day> markedDays();

    /** Returns the source files that a marked day may use. */
    List<SourceFile> sourceFiles();

    /** Returns the jars and folders that its build writes. */
    List<Path> builtPaths();

    /** Returns a text that changes when one of its source files is saved, added or removed. */
    String sourceStamp();
}
