package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.compile.SourceText;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A class of the project, known by its file's name and its package.
 *
 * @param root the folder that its package starts in
 * @param name with its package
 */
record ClassName(String file, String root, String name) {
    /** Returns the project's source files, or its class files if it has no others. */
    static List<ClassName> allIn(ProjectTree tree) {
        List<String> sources = tree.sources();
        return (sources.isEmpty() ? tree.classes() : sources)
                .stream().map(file -> of(file, packageOf(tree, file))).toList();
    }

    /** A file that does not lie in the folders of its package has its own folder as the root. */
    private static ClassName of(String file, String packageName) {
        String folder = ProjectTree.parentOf(file);
        String stem = ProjectTree.nameOf(file).replaceFirst("\\.\\w+$", "");
        if (packageName.isEmpty()) {
            return new ClassName(file, folder, stem);
        }
        String root = folder.replaceFirst("(^|/)" + Pattern.quote(packageName.replace('.', '/')) + "$", "");
        return new ClassName(file, root, packageName + "." + stem);
    }

    private static String packageOf(ProjectTree tree, String file) {
        if (file.endsWith(".class")) {
            return ClassFile.read(tree.bytes(file))
                    .map(type -> ProjectTree.parentOf(type.node().name).replace('/', '.'))
                    .orElse("");
        }
        return SourceText.of(tree.text(file)).packagePrefix().replaceFirst("\\.$", "");
    }

    /** Returns the root, a slash, and the name: all that may tell its date. */
    String place() {
        return root + "/" + name;
    }

    boolean isTest() {
        return SourceFile.isTest(file);
    }

    boolean isKotlin() {
        return file.endsWith(".kt");
    }

    boolean isCompiled() {
        return file.endsWith(".class");
    }
}
