package dev.tinsel.runner.adopt.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.bytecode.ClassFile;
import dev.tinsel.runner.support.workspace.ClassPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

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

    public Path path() {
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
        String packagePath = ProjectFiles.parentOf(name.replace('.', '/'));
        return ProjectFiles.parentOf(path).replaceFirst("(^|/)" + Pattern.quote(packagePath) + "$", "");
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

    /** Returns the {@link #content}, with its comments and literals. */
    public String text() {
        return isSource() ? file.readOrEmpty().text() : content();
    }

    /** Returns it under the name that it declares: a source file need not lie in the folder of its package. */
    public ProjectClass asDeclared() {
        return isSource() ? declaredIn(file) : this;
    }

    /** Returns the class that is named like its file, or else all that the file declares. */
    List<String> declaredNames() {
        String own = asDeclared().name();
        List<String> all = isSource() ? file.readOrEmpty().typeNames(simpleName()) : List.of(own);
        return all.contains(own) ? List.of(own) : all;
    }

    public boolean isTest() {
        return SourceFile.isTest(file.shownAs().replace("test-classes", "test"));
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Tells whether it is a top-level class whose path names no other day or year. */
    public boolean mayBeOf(Day day) {
        return !name.contains("$")
                && DayNames.likelyDay(file.shownAs()).orElse(day.day()) == day.day()
                && DayNames.likelyYear(file.shownAs()).orElse(day.year()) == day.year();
    }
}
